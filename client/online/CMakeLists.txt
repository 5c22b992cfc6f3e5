hoprace_library(online child_server.c race_log.c server_link.c server_list.c USES client_net play profile)
