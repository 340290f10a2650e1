find_package(rapidcheck REQUIRED)

add_executable(checks_test head_start_test.cpp oracle_test.cpp profile_test.cpp records_test.cpp source_test.cpp)
target_link_libraries(checks_test PRIVATE
    rastercheck_checks rastercheck_reference rapidcheck GTest::gtest_main)
gtest_discover_tests(checks_test PROPERTIES ENVIRONMENT "RC_PARAMS=seed=101 max_success=200")
