hoprace_library(world climb.c effort.c run.c tape.c world.c USES level)
