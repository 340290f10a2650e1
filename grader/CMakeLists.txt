add_subdirectory(verdict)
add_subdirectory(pictures)
add_subdirectory(cli)
