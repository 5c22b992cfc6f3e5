hoprace_test(child_server_test USES platform)
