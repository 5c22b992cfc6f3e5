hoprace_library(loopback loopback.c USES protocol)
hoprace_library(enet_link enet.c enet_host.c USES protocol PACKAGES libenet)
hoprace_library(websocket_link socket_address.c websocket.c USES protocol wslay mbedcrypto PACKAGES libuv)
