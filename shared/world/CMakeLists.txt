hoprace_library(world climb.c run.c tape.c world.c USES level)
