# ctest reads this to list the tests, and its first test runs it with GRADE set.
# RastercheckChecks.cmake sets the variables.
if(GRADE)
    execute_process(COMMAND "${program}" check "${submission}" --out "${results}" ${options}
                    RESULT_VARIABLE status)
    # A fault is for its own check's test to report.
    if(NOT status MATCHES "^[01]$")
        message(FATAL_ERROR "${submission} could not be graded: ${status}")
    endif()
    return()
endif()

add_test(${prefix}.grade "${cmake}" -DGRADE=ON -P "${this_file}")
set_tests_properties(${prefix}.grade PROPERTIES LABELS ${prefix} FIXTURES_SETUP ${prefix})

# If this lists nothing, the test above fails and says why.
string(REGEX MATCH "--assignment[=;][^;]+" assignment "${options}")
execute_process(COMMAND "${program}" list "${submission}" ${assignment}
                OUTPUT_VARIABLE checks ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
string(REPLACE "\n" ";" checks "${checks}")
foreach(check IN LISTS checks)
    get_filename_component(folder "${check}" DIRECTORY)
    get_filename_component(id "${check}" NAME)
    string(REPLACE "/" "." name "${prefix}.${check}")
    add_test("${name}" "${program}" show "${results}/${folder}" --check ${id})
    set_tests_properties("${name}" PROPERTIES
        LABELS ${prefix} FIXTURES_REQUIRED ${prefix} SKIP_RETURN_CODE 77)
endforeach()
