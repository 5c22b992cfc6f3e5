hoprace_library(pilot climber.c compass.c heap.c ledges.c medals.c pilot.c reach.c runner.c solver.c USES world)
