hoprace_test(golden_test USES protocol)
