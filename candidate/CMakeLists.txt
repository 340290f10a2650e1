# The grader compiles these with each submission. This target only gives tools their flags.
file(GLOB course_style framework/*.cpp starter/*.cpp examples/*.cpp)
add_library(rastercheck_course_style OBJECT EXCLUDE_FROM_ALL ${course_style})
target_include_directories(rastercheck_course_style PRIVATE include)
target_link_libraries(rastercheck_course_style PRIVATE Eigen3::Eigen opencv::core)
