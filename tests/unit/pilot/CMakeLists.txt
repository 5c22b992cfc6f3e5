hoprace_library(trial trial.c USES generate pilot standings)
hoprace_test(pilot_test USES trial level_load sandbox)
hoprace_test(solver_test USES trial sandbox)
