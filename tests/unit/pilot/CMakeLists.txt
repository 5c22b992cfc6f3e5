hoprace_library(trial trial.c USES generate pilot race)
hoprace_test(pilot_test USES trial level_file sandbox)
hoprace_test(solver_test USES trial sandbox)
hoprace_library(party_trial party_trial.c USES generate race)
