hoprace_library(level height_index.c level.c origin.c winding.c USES base)
add_subdirectory(generate)
