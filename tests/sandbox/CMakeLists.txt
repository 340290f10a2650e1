add_executable(misbehave misbehave.cpp)
target_link_libraries(misbehave PRIVATE Threads::Threads)
# ASan needs more address space than the sandbox gives.
target_compile_options(misbehave PRIVATE -fno-sanitize=all)
target_link_options(misbehave PRIVATE -fno-sanitize=all)
set_target_properties(misbehave PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(sandbox_test compiler_test.cpp fence_test.cpp limits_test.cpp process_test.cpp)
target_link_libraries(sandbox_test PRIVATE rastercheck_support GTest::gtest_main)
target_compile_definitions(sandbox_test PRIVATE
    MISBEHAVE="$<TARGET_FILE:misbehave>" COMPILER="${CMAKE_CXX_COMPILER}")
target_compile_options(sandbox_test PRIVATE -O0)
add_dependencies(sandbox_test misbehave)

# A process has one fence, so each gets a run. One that this machine lacks is skipped.
foreach(fence landlock separate-user)
    gtest_discover_tests(sandbox_test TEST_PREFIX ${fence}.
        PROPERTIES ENVIRONMENT RASTERCHECK_FILE_FENCE=${fence})
endforeach()
