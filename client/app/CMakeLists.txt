add_subdirectory(controls)
add_subdirectory(view)
