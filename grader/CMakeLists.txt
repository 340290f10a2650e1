add_subdirectory(verdict)
add_subdirectory(cli)
