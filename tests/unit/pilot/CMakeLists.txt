hoprace_library(trial trial.c USES generate pilot)
