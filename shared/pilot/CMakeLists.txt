hoprace_library(pilot climber.c compass.c heap.c ledges.c pilot.c runner.c solver.c USES world)
