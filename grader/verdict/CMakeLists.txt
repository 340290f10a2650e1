add_library(rastercheck_verdict STATIC assignment.cpp)
