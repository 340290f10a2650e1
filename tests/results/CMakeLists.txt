find_package(rapidcheck REQUIRED)

add_executable(results_test
    catalogue_test.cpp changes_test.cpp document_test.cpp folder_test.cpp rubric_test.cpp
    samples.cpp score_test.cpp terminal_test.cpp)
target_link_libraries(results_test PRIVATE
    rastercheck_results rastercheck_support nlohmann_json::nlohmann_json rapidcheck
    GTest::gtest_main)
# The tests' own code is quick to run, and slow to optimise.
target_compile_options(results_test PRIVATE -O0)
gtest_discover_tests(results_test PROPERTIES ENVIRONMENT "RC_PARAMS=seed=101 max_success=500")
