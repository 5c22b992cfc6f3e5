hoprace_test(standings_test USES race)
