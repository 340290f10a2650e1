add_library(rastercheck_results STATIC
    changes.cpp document.cpp evidence_json.cpp folder.cpp summary.cpp terminal.cpp text.cpp)
target_link_libraries(rastercheck_results
    PUBLIC rastercheck_catalogue rastercheck_rubric
    PRIVATE rastercheck_golden rastercheck_support nlohmann_json::nlohmann_json)
