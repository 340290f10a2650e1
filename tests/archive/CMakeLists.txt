find_package(ZLIB REQUIRED)

add_executable(archive_test formats_test.cpp packing.cpp refusals_test.cpp)
target_link_libraries(archive_test PRIVATE
    rastercheck_archive rastercheck_support LibArchive::LibArchive ZLIB::ZLIB GTest::gtest_main)
target_compile_options(archive_test PRIVATE -O0)
gtest_discover_tests(archive_test)
