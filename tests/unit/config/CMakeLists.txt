hoprace_test(settings_test USES config)
hoprace_test(bans_test USES store)
hoprace_test(level_loading_test USES config)
