# What find_package(rastercheck) reads: the target rastercheck::rastercheck, and the functions
# rastercheck_add_checks and rastercheck_add_golden_test.
if(CMAKE_VERSION VERSION_LESS 3.22)
    set(rastercheck_FOUND FALSE)
    set(rastercheck_NOT_FOUND_MESSAGE "rastercheck needs CMake 3.22 or later.")
    return()
endif()
cmake_policy(VERSION 3.22)

include("${CMAKE_CURRENT_LIST_DIR}/rastercheckTargets.cmake")
# Through /lib, which can be a link to /usr/lib, there is no share/ to find.
file(REAL_PATH "${CMAKE_CURRENT_LIST_DIR}" _rastercheck_here)
include("${_rastercheck_here}/../../../share/rastercheck/cmake/RastercheckChecks.cmake")
include("${_rastercheck_here}/../../../share/rastercheck/cmake/RastercheckGolden.cmake")
unset(_rastercheck_here)
