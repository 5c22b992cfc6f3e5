add_subdirectory(audio)
add_subdirectory(controls)
add_subdirectory(view)
