# Makes each check of the submission in CANDIDATE a test, for `ctest -L candidate`.
set(CANDIDATE "" CACHE PATH "A submission for `ctest -L candidate` to grade")
set(CANDIDATE_OPTIONS "" CACHE STRING "Its options, as a list such as --strict;--lang=zh")
if(CANDIDATE)
    rastercheck_add_checks(NAME candidate PATH "${CANDIDATE}" OPTIONS ${CANDIDATE_OPTIONS})
endif()
