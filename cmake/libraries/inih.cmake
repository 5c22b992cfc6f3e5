hoprace_source(libinih LICENSE.txt)
hoprace_recipe(inih SOURCES ini.c HEADERS .)
