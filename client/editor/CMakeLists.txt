hoprace_library(editor blueprint.c editor.c history.c pieces.c jumps.c region.c scout.c USES language pilot)
