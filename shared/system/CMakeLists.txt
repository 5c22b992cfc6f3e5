hoprace_library(system admin_socket.c file.c process.c USES base PACKAGES libuv)
