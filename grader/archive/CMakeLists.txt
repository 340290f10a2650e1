add_library(rastercheck_archive STATIC archive.cpp reader.cpp)
target_link_libraries(rastercheck_archive PRIVATE rastercheck_support LibArchive::LibArchive)
