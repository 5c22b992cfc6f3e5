hoprace_library(atlas atlas.c USES base system)
