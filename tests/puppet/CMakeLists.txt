hoprace_program(hoprace-puppet puppet.c USES client_net pilot PACKAGES jansson)
