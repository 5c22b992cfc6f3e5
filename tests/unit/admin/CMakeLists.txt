hoprace_test(settings_test USES admin)
