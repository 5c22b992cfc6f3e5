hoprace_test(address_test USES client_net)
