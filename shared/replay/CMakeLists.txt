hoprace_library(replay entrant.c replay.c stage.c USES standings)
