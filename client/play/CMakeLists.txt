hoprace_library(play arcade.c ghost.c level_shelf.c solo_run.c USES generate level_file scene)
