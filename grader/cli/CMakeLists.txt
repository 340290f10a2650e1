add_executable(rastercheck main.cpp)
target_link_libraries(rastercheck PRIVATE CLI11::CLI11 rastercheck_support)
