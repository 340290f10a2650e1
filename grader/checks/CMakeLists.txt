file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(rastercheck_checks STATIC ${sources})
target_link_libraries(rastercheck_checks
    PUBLIC rastercheck_runner rastercheck_verdict
    PRIVATE rastercheck_golden rastercheck_reference Threads::Threads)
