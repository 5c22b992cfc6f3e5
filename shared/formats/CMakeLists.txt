hoprace_library(level_text level_text.c USES level)
add_subdirectory(tiled)
hoprace_library(level_file level_file.c USES level_text os tiled)
hoprace_library(atlas atlas.c USES os)
