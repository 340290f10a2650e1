cmake_minimum_required(VERSION 3.22)
project(rastercheck VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT PROJECT_IS_TOP_LEVEL)
    include(cmake/Subproject.cmake)
elseif(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# No source is a module, and looking for them would read each file twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# A folder's files share most of their headers and templates, so they are compiled as one.
# -DCMAKE_UNITY_BUILD=OFF makes a build after one edit quicker.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

option(RASTERCHECK_TESTS "Build the project's own tests" OFF)
option(RASTERCHECK_PNG_ONLY "Do without OpenImageIO, which grading never uses"
       "$ENV{RASTERCHECK_PNG_ONLY}")

include(cmake/Dependencies.cmake)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
include_directories(${PROJECT_SOURCE_DIR})
enable_testing()

# The program finds its scenes, templates and catalogue in ../share/rastercheck.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/rastercheck)
foreach(folder candidate golden grader reports)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder}
         ${PROJECT_BINARY_DIR}/share/rastercheck/${folder} SYMBOLIC)
endforeach()

add_subdirectory(support)
add_subdirectory(reference)
add_subdirectory(golden)
add_subdirectory(candidate)
add_subdirectory(grader)
# The other folders' files spend their time in Eigen and OpenCV instead.
include(cmake/PrecompiledHeaders.cmake)
rastercheck_precompile_below(${PROJECT_SOURCE_DIR}/support)
rastercheck_precompile_below(${PROJECT_SOURCE_DIR}/grader)
add_executable(rastercheck::rastercheck ALIAS rastercheck)
include(cmake/RastercheckChecks.cmake)
include(cmake/RastercheckGolden.cmake)
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Candidate.cmake)
    include(cmake/Install.cmake)
    include(cmake/DebianPackage.cmake)
endif()
if(RASTERCHECK_TESTS)
    add_subdirectory(tests)
endif()
