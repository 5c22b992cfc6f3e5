hoprace_library(race diary.c entrant.c replay.c replay_verify.c stage.c standings.c trail.c USES level_text pilot world)
