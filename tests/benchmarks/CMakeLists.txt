find_package(benchmark REQUIRED)

# ci/bench builds and runs it.
add_executable(reference_benchmark EXCLUDE_FROM_ALL reference_benchmark.cpp)
target_link_libraries(reference_benchmark PRIVATE rastercheck_llvmpipe benchmark::benchmark)
