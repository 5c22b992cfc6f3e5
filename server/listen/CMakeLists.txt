hoprace_library(listen listener.c upnp.c USES enet_link hub log PACKAGES miniupnpc)
