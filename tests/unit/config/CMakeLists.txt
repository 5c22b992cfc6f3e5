hoprace_test(settings_test USES config)
