add_library(rastercheck_source STATIC functions.cpp includes.cpp roles.cpp source.cpp)
