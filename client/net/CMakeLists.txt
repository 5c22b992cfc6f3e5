hoprace_library(client_net address.c dial.c finder.c lookup.c tls.c web_call.c web_dialler.c
    USES session key_file seal enet_link websocket_link os mbedtls mbedx509 mbedcrypto)
