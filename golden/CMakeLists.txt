# At -O2, GCC does not vectorise their loops over pixels.
add_library(rastercheck_golden_loops OBJECT
    compare.cpp difference.cpp flip.cpp flip_strip.cpp non_finite.cpp packing.cpp picture.cpp
    previews.cpp recognise.cpp shift.cpp noise/calibration.cpp noise/quantities.cpp noise/search.cpp
    noise/symptoms.cpp)
target_compile_options(rastercheck_golden_loops PRIVATE
    $<$<CONFIG:Release>:-O3> -fno-math-errno -fno-trapping-math)
target_link_libraries(rastercheck_golden_loops
    PRIVATE rastercheck_reference rastercheck_support opencv::core)

add_library(rastercheck_golden STATIC $<TARGET_OBJECTS:rastercheck_golden_loops>
    image_file.cpp library.cpp picture_file.cpp png_codec.cpp ppm_codec.cpp scene_file.cpp
    settings.cpp noise/noise.cpp)
target_link_libraries(rastercheck_golden
    PUBLIC rastercheck_reference rastercheck_support opencv::core
    PRIVATE PNG::PNG nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus ${CMAKE_DL_LIBS})

# OpenImageIO takes longer to load than some verdicts do, so it loads only when it is needed.
if(NOT RASTERCHECK_PNG_ONLY)
    add_library(rastercheck_oiio_codecs MODULE oiio_codecs.cpp)
    target_link_libraries(rastercheck_oiio_codecs
        PRIVATE oiio::OpenImageIO oiio::OpenImageIO_Util opencv::core)
    set_target_properties(rastercheck_oiio_codecs PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rastercheck)
    add_dependencies(rastercheck_golden rastercheck_oiio_codecs)
endif()
