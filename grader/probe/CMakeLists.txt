add_library(rastercheck_runner STATIC mishap.cpp records.cpp runner.cpp)
target_link_libraries(rastercheck_runner PUBLIC rastercheck_build)
set_source_files_properties(mishap.cpp PROPERTIES
    COMPILE_DEFINITIONS RASTERCHECK_ADDR2LINE="${RASTERCHECK_ADDR2LINE}")
