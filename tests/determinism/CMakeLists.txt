# The end-to-end tests build this with several compilers; here it only meets the warnings and the linter.
hoprace_program(long_runs long_runs.c USES generate level_text world)
