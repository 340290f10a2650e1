cmake_minimum_required(VERSION 3.22)
project(rastercheck VERSION 0.1.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(RASTERCHECK_TESTS "Build the project's own tests" OFF)
set(CANDIDATE "" CACHE PATH "A submission for `ctest -L candidate` to grade")
set(CANDIDATE_OPTIONS "" CACHE STRING "Its options, as a list such as --strict;--lang=zh")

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
include(cmake/Candidate.cmake)
if(RASTERCHECK_TESTS)
    add_subdirectory(tests)
endif()
