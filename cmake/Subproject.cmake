# Inside a student's project, rastercheck keeps its own flags: theirs could change a verdict, or
# keep the probe from linking with a submission.
set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS_RELEASE}")
foreach(type DEBUG RELEASE RELWITHDEBINFO MINSIZEREL)
    set(CMAKE_CXX_FLAGS_${type} "")
endforeach()
set(CMAKE_EXE_LINKER_FLAGS "")
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_OPTIONS)
    set_property(DIRECTORY PROPERTY ${property} "")
endforeach()
