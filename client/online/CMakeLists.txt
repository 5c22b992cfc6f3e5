hoprace_library(online server_link.c ../play/race_log.c USES client_net play profile)
