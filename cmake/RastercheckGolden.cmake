# Adds a golden-image test to any project's ctest:
#
#   rastercheck_add_golden_test(NAME <name> GOLDENS <folder>
#                               COMMAND <renderer> [<argument>...] | RENDERS <folder>
#                               [TOLERANCE <steps>] [MAX_PIXELS <count>])
#
# COMMAND runs in an empty folder, and what it saves there is compared with GOLDENS. With RENDERS,
# the images that are already in that folder are compared instead. See docs/goldens.md.

# Run as a script, this file empties the renderer's folder, so that an old image cannot pass.
if(CMAKE_SCRIPT_MODE_FILE AND RASTERCHECK_EMPTY_FOLDER)
    file(REMOVE_RECURSE "${RASTERCHECK_EMPTY_FOLDER}")
    file(MAKE_DIRECTORY "${RASTERCHECK_EMPTY_FOLDER}")
    return()
endif()

function(rastercheck_add_golden_test)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "NAME;GOLDENS;RENDERS;TOLERANCE;MAX_PIXELS" COMMAND)
    if(NOT DEFINED arg_NAME OR NOT DEFINED arg_GOLDENS OR DEFINED arg_UNPARSED_ARGUMENTS
       OR (DEFINED arg_COMMAND AND DEFINED arg_RENDERS)
       OR NOT (DEFINED arg_COMMAND OR DEFINED arg_RENDERS))
        message(FATAL_ERROR
            "rastercheck_add_golden_test takes NAME, GOLDENS, and either COMMAND or RENDERS.")
    endif()

    if(TARGET rastercheck::rastercheck)
        set(program $<TARGET_FILE:rastercheck::rastercheck>)
    else()
        find_program(RASTERCHECK_EXECUTABLE rastercheck REQUIRED
                     HINTS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../build/bin")
        set(program "${RASTERCHECK_EXECUTABLE}")
    endif()

    string(MAKE_C_IDENTIFIER "${arg_NAME}" readable)
    string(SHA256 unique "${arg_NAME}")
    string(SUBSTRING ${unique} 0 6 unique)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/golden-tests/${readable}-${unique}")
    cmake_path(ABSOLUTE_PATH arg_GOLDENS)

    if(DEFINED arg_COMMAND)
        set(arg_RENDERS "${folder}/renders")
        add_test(NAME "${arg_NAME}.clean"
                 COMMAND "${CMAKE_COMMAND}" "-DRASTERCHECK_EMPTY_FOLDER=${arg_RENDERS}"
                         -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
        add_test(NAME "${arg_NAME}.render" COMMAND ${arg_COMMAND}
                 WORKING_DIRECTORY "${arg_RENDERS}")
        set_tests_properties("${arg_NAME}.clean" "${arg_NAME}.render" PROPERTIES
                             FIXTURES_SETUP "${arg_NAME}.renders" LABELS golden)
        set_tests_properties("${arg_NAME}.render" PROPERTIES DEPENDS "${arg_NAME}.clean")
    endif()
    cmake_path(ABSOLUTE_PATH arg_RENDERS BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

    set(tolerance "")
    if(DEFINED arg_TOLERANCE)
        list(APPEND tolerance "--tolerance=${arg_TOLERANCE}")
    endif()
    if(DEFINED arg_MAX_PIXELS)
        list(APPEND tolerance "--max-pixels=${arg_MAX_PIXELS}")
    endif()
    add_test(NAME "${arg_NAME}"
             COMMAND "${program}" golden verify "${arg_GOLDENS}" "${arg_RENDERS}" ${tolerance}
                     --out "${folder}/report")
    set_tests_properties("${arg_NAME}" PROPERTIES
                         FIXTURES_REQUIRED "${arg_NAME}.renders" LABELS golden)
endfunction()
