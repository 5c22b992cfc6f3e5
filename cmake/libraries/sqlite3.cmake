hoprace_source(sqlite3 LICENSE.md)
# Debian ships SQLite's own tree, from which this machine's compiler and Tcl make the one C file.
if(NOT EXISTS ${source}/amalgamation/sqlite3.c)
    file(MAKE_DIRECTORY ${source}/amalgamation)
    execute_process(COMMAND sh -c "../configure --disable-tcl CC=cc CFLAGS=-O0 && make sqlite3.c" OUTPUT_QUIET
        WORKING_DIRECTORY ${source}/amalgamation COMMAND_ERROR_IS_FATAL ANY)
endif()
hoprace_recipe(sqlite3 SOURCES amalgamation/sqlite3.c HEADERS amalgamation
    DEFINES SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED HAVE_USLEEP HAVE_FDATASYNC)
target_compile_options(source_sqlite3 PRIVATE -Os)
