hoprace_source(miniupnpc LICENSE)
file(STRINGS ${source}/VERSION MINIUPNPC_VERSION)
configure_file(${source}/miniupnpcstrings.h.cmake ${generated}/miniupnpcstrings.h)
file(COPY ${source}/include/ DESTINATION ${generated}/miniupnpc)
hoprace_recipe(miniupnpc SOURCES src/*.c HEADERS include EXCLUDE "test|listdevices|module|valid|/upnpc\\.c"
    DEFINES MINIUPNPC_SET_SOCKET_TIMEOUT MINIUPNPC_GET_SRC_ADDR _DEFAULT_SOURCE
    USES "$<$<PLATFORM_ID:Windows>:ws2_32;iphlpapi>")
target_compile_definitions(source_miniupnpc PUBLIC MINIUPNP_STATICLIB)
