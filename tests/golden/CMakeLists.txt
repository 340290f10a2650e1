find_library(OSMESA_LIBRARY OSMesa REQUIRED)

add_executable(golden_test library_test.cpp llvmpipe.cpp llvmpipe_test.cpp)
target_link_libraries(golden_test PRIVATE rastercheck_golden ${OSMESA_LIBRARY} GTest::gtest_main)
gtest_discover_tests(golden_test DISCOVERY_TIMEOUT 60)
