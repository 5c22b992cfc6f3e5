hoprace_program(hoprace-relay relay.c USES client_net)
