find_package(GTest REQUIRED)
include(GoogleTest)
set(CMAKE_UNITY_BUILD OFF)

# Each folder with a CMakeLists.txt tests one part of the project.
file(GLOB parts CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(part IN LISTS parts)
    cmake_path(GET part PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
rastercheck_precompile_below(${CMAKE_CURRENT_SOURCE_DIR})
