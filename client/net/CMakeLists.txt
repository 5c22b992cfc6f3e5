hoprace_library(client_net address.c dial.c finder.c key_file.c lookup.c USES session enet_link os)
