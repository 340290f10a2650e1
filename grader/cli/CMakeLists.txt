add_executable(rastercheck
    main.cpp appeal.cpp autograde.cpp batch.cpp bundle.cpp check.cpp compare.cpp console.cpp doctor.cpp
    explain.cpp grading.cpp init.cpp opened_path.cpp picture_commands.cpp progress_bar.cpp run.cpp
    show.cpp watch.cpp)
target_link_libraries(rastercheck PRIVATE
    CLI11::CLI11 rastercheck_archive rastercheck_batch rastercheck_build rastercheck_debugging
    rastercheck_grading rastercheck_intake rastercheck_pictures rastercheck_results rastercheck_support)
target_compile_definitions(rastercheck PRIVATE RASTERCHECK_VERSION="${PROJECT_VERSION}")
