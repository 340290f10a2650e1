add_library(rastercheck_golden STATIC
    compare.cpp difference.cpp image_file.cpp jpeg_codec.cpp library.cpp picture.cpp png_codec.cpp
    recognise.cpp scene_file.cpp shift.cpp)
target_link_libraries(rastercheck_golden
    PUBLIC rastercheck_reference rastercheck_support opencv::core
    PRIVATE PNG::PNG JPEG::JPEG nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus
            ${CMAKE_DL_LIBS})

# OpenCV's codecs bring in a hundred libraries, so they load only for a format that needs them.
add_library(rastercheck_opencv_codecs MODULE opencv_codecs.cpp)
target_link_libraries(rastercheck_opencv_codecs PRIVATE opencv::imgcodecs opencv::core)
set_target_properties(rastercheck_opencv_codecs PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rastercheck)
add_dependencies(rastercheck_golden rastercheck_opencv_codecs)

# At -O2, GCC does not vectorise their loops over pixels.
set_source_files_properties(difference.cpp picture.cpp recognise.cpp shift.cpp
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
