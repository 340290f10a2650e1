# Makes each check of a submission a test, in any project's ctest:
#
#   rastercheck_add_checks([NAME <name>] [PATH <submission>] [OPTIONS <option of check>...])
#
# NAME, by default rastercheck, is the tests' prefix and label. PATH is by default the folder of the
# CMakeLists.txt. See docs/install.md.
function(rastercheck_add_checks)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "NAME;PATH" OPTIONS)
    if(DEFINED arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "rastercheck_add_checks takes only NAME, PATH and OPTIONS.")
    endif()
    if(NOT DEFINED arg_NAME)
        set(arg_NAME rastercheck)
    endif()
    if(NOT DEFINED arg_PATH)
        set(arg_PATH "${CMAKE_CURRENT_SOURCE_DIR}")
    endif()
    cmake_path(ABSOLUTE_PATH arg_PATH)
    if(NOT EXISTS "${arg_PATH}")
        message(FATAL_ERROR "This submission does not exist: ${arg_PATH}")
    endif()

    # Which checks there are depends on the assignment, so ctest asks the built program.
    set(script "${CMAKE_CURRENT_BINARY_DIR}/${arg_NAME}_tests.cmake")
    file(GENERATE OUTPUT "${script}" CONTENT "\
set(prefix [==[${arg_NAME}]==])
set(program [==[$<TARGET_FILE:rastercheck::rastercheck>]==])
set(submission [==[${arg_PATH}]==])
set(results [==[${CMAKE_CURRENT_BINARY_DIR}/${arg_NAME}-result]==])
set(options [==[${arg_OPTIONS}]==])
set(cmake [==[${CMAKE_COMMAND}]==])
set(this_file [==[${script}]==])
include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CandidateTests.cmake]==])
")
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${script}")
    # Called here, its effect would end with the function.
    cmake_language(DEFER CALL enable_testing)
endfunction()
