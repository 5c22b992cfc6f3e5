hoprace_library(sandbox sandbox.c USES world PACKAGES cmocka)
hoprace_test(climb_test USES sandbox)
hoprace_test(race_rules_test USES sandbox)
hoprace_test(run_test USES sandbox)
