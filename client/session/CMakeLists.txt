hoprace_library(scene actor.c playback.c scene.c USES protocol m)
