hoprace_library(level height_index.c level.c level_text.c origin.c winding.c USES base)
add_subdirectory(generate)
add_subdirectory(tiled)
hoprace_library(level_load load.c USES level system tiled)
