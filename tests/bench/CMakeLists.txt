hoprace_program(balance_bench balance_bench.c USES trial)
