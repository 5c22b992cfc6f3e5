hoprace_library(listen ticker.c udp.c upnp.c USES enet_link hub log seal PACKAGES miniupnpc)
