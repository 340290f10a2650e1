set(CMAKE_UNITY_BUILD OFF)

# The grader compiles these with each submission. This target only gives tools their flags.
file(GLOB course_style
    framework/*.cpp handout/*.cpp handout/*/*.cpp starter*/*.cpp examples/*.cpp prebuilt/*.cpp)
add_library(rastercheck_course_style OBJECT EXCLUDE_FROM_ALL ${course_style})
target_include_directories(rastercheck_course_style PRIVATE . handout include)
target_link_libraries(rastercheck_course_style PRIVATE Eigen3::Eigen opencv::core)

# Linked with each submission. It holds no reference code and no expected value.
add_library(rastercheck_probe STATIC
    probe/entry.cpp probe/memory.cpp probe/crashes.cpp probe/pictures.cpp probe/session.cpp
    probe/shading.cpp probe/shared_memory.cpp probe/stages.cpp probe/switchboard.cpp
    probe/tries.cpp)
target_link_libraries(rastercheck_probe PRIVATE Eigen3::Eigen opencv::core)
# A submission has no sanitizer's run time, whatever rastercheck itself is built with.
target_compile_options(rastercheck_probe PRIVATE -fno-sanitize=all)
set_target_properties(rastercheck_probe PROPERTIES
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rastercheck)
