hoprace_test(standings_test USES standings)
