hoprace_test(endpoint_test USES protocol)
hoprace_test(envelope_test USES seal)
hoprace_test(enet_test USES enet_link)
