hoprace_test(profile_test USES profile)
hoprace_test(home_records_test USES generate keepsakes)
