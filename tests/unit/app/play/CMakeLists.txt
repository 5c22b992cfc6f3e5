hoprace_test(solo_test USES pilot play profile)
