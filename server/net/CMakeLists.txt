hoprace_library(server_net listener.c USES server_race enet_link system)
