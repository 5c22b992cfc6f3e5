hoprace_library(os admin_socket.c file.c process.c USES base PACKAGES libuv)
