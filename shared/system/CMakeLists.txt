hoprace_library(system file.c process.c USES base PACKAGES libuv)
