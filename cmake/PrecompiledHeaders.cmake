# Reading the standard headers is about half of a usual file's compile, so they are read once for
# the whole build. -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON does without, which suits ccache.
set(usual_headers
    <algorithm> <array> <cmath> <compare> <condition_variable> <cstdint> <deque> <filesystem>
    <functional> <future> <map> <memory> <mutex> <optional> <set> <sstream> <stdexcept> <string>
    <string_view> <thread> <utility> <variant> <vector> <fmt/format.h>)

# The target `holder` has the precompiled header, and is made for the first target that asks.
function(rastercheck_share_headers target holder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "HEADERS;LIBRARIES;OPTIONS")
    if(NOT TARGET ${holder})
        set(empty ${PROJECT_BINARY_DIR}/precompiled.cpp)
        file(CONFIGURE OUTPUT ${empty} CONTENT "\n")
        add_library(${holder} OBJECT EXCLUDE_FROM_ALL ${empty})
        set_target_properties(${holder} PROPERTIES UNITY_BUILD OFF)
        target_link_libraries(${holder} PRIVATE fmt::fmt ${arg_LIBRARIES})
        target_compile_options(${holder} PRIVATE -ffp-contract=off ${arg_OPTIONS})
        target_precompile_headers(${holder} PRIVATE ${usual_headers} ${arg_HEADERS})
    endif()
    # GCC takes it only where the macros that it was made with are defined too.
    target_compile_definitions(${target} PRIVATE
        $<TARGET_PROPERTY:fmt::fmt,INTERFACE_COMPILE_DEFINITIONS>)
    target_precompile_headers(${target} REUSE_FROM ${holder})
endfunction()

# Call it once the folder's targets are complete.
function(rastercheck_precompile_below folder)
    # Clang refuses a header that was precompiled with other options, and the targets' differ.
    if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU" OR CMAKE_DISABLE_PRECOMPILE_HEADERS)
        return()
    endif()
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        get_target_property(options ${target} COMPILE_OPTIONS)
        set(gtest HEADERS <gtest/gtest.h> LIBRARIES GTest::gtest)
        if(target MATCHES "_test$" AND "-O0" IN_LIST options)
            rastercheck_share_headers(${target} rastercheck_unoptimised_headers ${gtest} OPTIONS -O0)
        elseif(target MATCHES "_test$")
            rastercheck_share_headers(${target} rastercheck_test_headers ${gtest})
        elseif(type STREQUAL "STATIC_LIBRARY" OR target STREQUAL "rastercheck")
            rastercheck_share_headers(${target} rastercheck_headers)
        endif()
    endforeach()
    get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(inner IN LISTS folders)
        rastercheck_precompile_below(${inner})
    endforeach()
endfunction()
