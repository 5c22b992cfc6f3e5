hoprace_library(world climb.c climb_moves.c effort.c mail.c party.c rocket.c run.c run_moves.c tape.c world.c USES level)
