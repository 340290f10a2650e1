add_library(rastercheck_pictures STATIC
    approve.cpp descriptions.cpp diff.cpp diff_report.cpp history.cpp image_set.cpp
    judge.cpp learning.cpp learnt_noise.cpp pair_result.cpp picture_files.cpp render.cpp text.cpp
    wrong_paths.cpp)
target_link_libraries(rastercheck_pictures
    PUBLIC rastercheck_catalogue rastercheck_golden
    PRIVATE nlohmann_json::nlohmann_json Threads::Threads)

# A program of its own, so that no other command waits for the window libraries to load.
add_executable(rastercheck-window window.cpp)
target_link_libraries(rastercheck-window PRIVATE rastercheck_golden opencv::highgui)
set_target_properties(rastercheck-window PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/rastercheck)
add_dependencies(rastercheck_pictures rastercheck-window)
