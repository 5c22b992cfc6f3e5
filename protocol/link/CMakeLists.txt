hoprace_library(loopback loopback.c USES protocol)
hoprace_library(enet_link enet.c enet_host.c USES protocol PACKAGES libenet)
