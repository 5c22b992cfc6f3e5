hoprace_source(zlib LICENSE)
hoprace_recipe(zlib SOURCES *.c EXCLUDE "/gz" HEADERS .)
