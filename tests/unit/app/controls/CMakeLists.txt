hoprace_test(bindings_test USES controls)
hoprace_test(keyboard_test rig.c USES controls)
hoprace_test(pad_test rig.c USES controls)
