add_executable(rastercheck main.cpp compare.cpp console.cpp explain.cpp init.cpp show.cpp)
target_link_libraries(rastercheck PRIVATE
    CLI11::CLI11 rastercheck_pictures rastercheck_results rastercheck_support)
target_compile_definitions(rastercheck PRIVATE RASTERCHECK_VERSION="${PROJECT_VERSION}")
if(TARGET rastercheck_checks)
    target_sources(rastercheck PRIVATE check.cpp grading.cpp watch.cpp)
    target_link_libraries(rastercheck PRIVATE rastercheck_intake rastercheck_checks)
    target_compile_definitions(rastercheck PRIVATE RASTERCHECK_HAS_CHECKS)
endif()
