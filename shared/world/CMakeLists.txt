hoprace_library(world climb.c effort.c mail.c party.c rocket.c run.c tape.c world.c USES level)
