hoprace_source(wslay COPYING)
configure_file(${source}/lib/includes/wslay/wslayver.h.in ${generated}/wslay/wslayver.h)
hoprace_recipe(libwslay SOURCES lib/*.c HEADERS lib/includes
    DEFINES $<IF:$<PLATFORM_ID:Windows>,HAVE_WINSOCK2_H,HAVE_ARPA_INET_H> USES $<$<PLATFORM_ID:Windows>:ws2_32>)
