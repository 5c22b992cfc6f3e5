hoprace_library(online child_server.c connection.c race_log.c server_list.c USES client_net play profile)
