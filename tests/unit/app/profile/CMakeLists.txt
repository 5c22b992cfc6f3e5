hoprace_test(profile_test USES profile)
