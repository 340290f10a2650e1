add_library(rastercheck_support STATIC files.cpp locations.cpp process_linux.cpp)
target_link_libraries(rastercheck_support PUBLIC fmt::fmt PRIVATE OpenSSL::Crypto)
