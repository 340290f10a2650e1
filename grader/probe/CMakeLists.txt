add_library(rastercheck_runner STATIC mishap.cpp records.cpp runner.cpp)
target_link_libraries(rastercheck_runner PUBLIC rastercheck_build)
