# Makes each check of the submission in CANDIDATE a test, for `ctest -L candidate`.
if(NOT CANDIDATE)
    return()
endif()

cmake_path(ABSOLUTE_PATH CANDIDATE BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE submission)
if(NOT EXISTS "${submission}")
    message(FATAL_ERROR "CANDIDATE names ${submission}, which does not exist.")
endif()

# Which checks there are depends on the assignment, so ctest asks the built program.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/candidate_tests.cmake CONTENT "\
set(program [==[$<TARGET_FILE:rastercheck>]==])
set(submission [==[${submission}]==])
set(results [==[${PROJECT_BINARY_DIR}/candidate-result]==])
set(options [==[${CANDIDATE_OPTIONS}]==])
set(cmake [==[${CMAKE_COMMAND}]==])
set(this_file [==[${PROJECT_BINARY_DIR}/candidate_tests.cmake]==])
include([==[${CMAKE_CURRENT_LIST_DIR}/CandidateTests.cmake]==])
")
set_property(DIRECTORY APPEND PROPERTY
    TEST_INCLUDE_FILES ${PROJECT_BINARY_DIR}/candidate_tests.cmake)
