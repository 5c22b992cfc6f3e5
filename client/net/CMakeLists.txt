hoprace_library(client_net address.c USES session key_file seal os)
if(NOT EMSCRIPTEN) # A browser's dial.c is in client/platform/web.
    target_sources(client_net PRIVATE dial.c finder.c lookup.c tls.c web_call.c web_dialler.c)
    hoprace_link(client_net "enet_link;websocket_link" mbedtls)
endif()
