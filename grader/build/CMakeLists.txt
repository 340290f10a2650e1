add_library(rastercheck_build STATIC
    build.cpp builder.cpp diagnostics.cpp dialects.cpp failure.cpp instrument.cpp libraries.cpp
    missing_parts.cpp places.cpp remedies.cpp sources.cpp stage_hooks.cpp temporaries.cpp toolchain.cpp
    shader_hooks.cpp zeroed_locals.cpp)
target_link_libraries(rastercheck_build
    PUBLIC rastercheck_intake rastercheck_source rastercheck_support rastercheck_verdict
    PRIVATE Eigen3::Eigen opencv::core tomlplusplus::tomlplusplus)
add_dependencies(rastercheck_build rastercheck_probe)
target_compile_definitions(rastercheck_build PRIVATE RASTERCHECK_EIGEN_VERSION="${Eigen3_VERSION}")
