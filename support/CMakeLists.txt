add_library(rastercheck_support STATIC
    files.cpp locations.cpp process_linux.cpp reports.cpp text.cpp)
target_link_libraries(rastercheck_support
    PUBLIC fmt::fmt PRIVATE nlohmann_json::nlohmann_json OpenSSL::Crypto)
set_source_files_properties(reports.cpp PROPERTIES
    COMPILE_DEFINITIONS RASTERCHECK_PYTHON="${RASTERCHECK_PYTHON}")
