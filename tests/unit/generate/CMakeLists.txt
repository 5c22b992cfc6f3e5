hoprace_library(take_off_windows windows.c USES world)
hoprace_test(generate_test USES generate take_off_windows sandbox)
hoprace_test(forks_test USES take_off_windows trial)
