hoprace_library(client_net address.c dial.c finder.c lookup.c USES session key_file seal enet_link os)
