hoprace_source(utf8proc LICENSE.md)
hoprace_recipe(libutf8proc SOURCES utf8proc.c HEADERS .)
target_compile_definitions(source_libutf8proc PUBLIC UTF8PROC_STATIC)
