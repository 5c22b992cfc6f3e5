hoprace_source(libuv1 LICENSE)
if(WIN32)
    hoprace_recipe(libuv SOURCES src/*.c src/win/*.c HEADERS include
        USES psapi iphlpapi userenv ws2_32 dbghelp ole32)
else()
    hoprace_recipe(libuv SOURCES src/*.c src/unix/*.c HEADERS include DEFINES _GNU_SOURCE _FILE_OFFSET_BITS=64
        EXCLUDE "aix|bsd|cygwin|darwin|fsevents|haiku|hurd|ibmi|kqueue|/no-|os390|/posix-|pthread-fixes|qnx|\
getentropy|sunos|sysinfo-")
endif()
target_include_directories(source_libuv PRIVATE ${source}/src)
