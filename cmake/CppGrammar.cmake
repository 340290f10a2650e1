# tree-sitter's C++ grammar. No distribution packages it, so it comes from its makers through npm.
set(grammar_version 0.23.4)
set(grammar_sha256 615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc)
set(grammar_folder ${PROJECT_BINARY_DIR}/tree-sitter-cpp-${grammar_version})
set(grammar_name tree-sitter-cpp-${grammar_version}.tgz)
set(RASTERCHECK_GRAMMAR "$ENV{RASTERCHECK_GRAMMAR}" CACHE FILEPATH
    "${grammar_name}, for a build with no network")

if(NOT EXISTS ${carried_copy}/${grammar_name})
    file(MAKE_DIRECTORY ${grammar_folder})
    set(grammar_archive ${RASTERCHECK_GRAMMAR})
    if(EXISTS ${carried}/${grammar_name})
        set(grammar_archive ${carried}/${grammar_name})
    elseif(NOT grammar_archive)
        set(grammar_archive ${grammar_folder}/${grammar_name})
        execute_process(
            COMMAND npm pack --prefer-offline --ignore-scripts tree-sitter-cpp@${grammar_version}
            WORKING_DIRECTORY ${grammar_folder}
            RESULT_VARIABLE npm_status OUTPUT_QUIET ERROR_VARIABLE npm_error)
    endif()
    if(NOT EXISTS ${grammar_archive})
        message(FATAL_ERROR "The C++ grammar is missing: ${grammar_archive}\n"
            "Install npm, or set RASTERCHECK_GRAMMAR to the file that `npm pack "
            "tree-sitter-cpp@${grammar_version}` writes. ${npm_status} ${npm_error}")
    endif()
    file(SHA256 ${grammar_archive} found_sha256)
    if(NOT found_sha256 STREQUAL grammar_sha256)
        message(FATAL_ERROR "${grammar_archive} is not tree-sitter-cpp ${grammar_version}.")
    endif()
    file(ARCHIVE_EXTRACT INPUT ${grammar_archive} DESTINATION ${grammar_folder}
         PATTERNS package/src package/LICENSE)
    file(COPY_FILE ${grammar_archive} ${carried_copy}/${grammar_name})
endif()

enable_language(C)
add_library(tree_sitter_cpp STATIC
    ${grammar_folder}/package/src/parser.c ${grammar_folder}/package/src/scanner.c)
target_compile_options(tree_sitter_cpp PRIVATE -w)
set_target_properties(tree_sitter_cpp PROPERTIES
    C_STANDARD 11 POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
