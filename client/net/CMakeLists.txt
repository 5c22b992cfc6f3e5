hoprace_library(client_net address.c finder.c key_file.c lookup.c transport.c USES session enet_link os)
