hoprace_library(listen ticker.c udp.c upnp.c websockets.c
    USES enet_link websocket_link hub log seal
    PACKAGES miniupnpc)
