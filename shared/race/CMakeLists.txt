hoprace_library(race entrant.c replay.c stage.c standings.c trail.c USES level_text pilot world)
