if(EMSCRIPTEN)
    hoprace_library(os path.c web/file.c web/process.c USES base)
    hoprace_javascript(os web/storage.js)
else()
    hoprace_library(os admin_socket.c file.c lan.c output.c path.c process.c
        posix/local_socket.c posix/stream.c posix/system.c USES base PACKAGES libuv)
endif()
