hoprace_test(endpoint_test USES protocol)
hoprace_test(envelope_test USES seal)
