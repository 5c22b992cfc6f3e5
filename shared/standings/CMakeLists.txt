hoprace_library(standings standings.c trail.c USES world)
