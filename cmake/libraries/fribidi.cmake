hoprace_source(fribidi COPYING)
set(SIZEOF_INT 4)
configure_file(${source}/lib/fribidi-config.h.in ${generated}/fribidi-config.h)
hoprace_recipe(fribidi SOURCES lib/*.c EXCLUDE "char-sets|deprecated" HEADERS lib
    DEFINES STDC_HEADERS HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE)
target_compile_definitions(source_fribidi PUBLIC FRIBIDI_LIB_STATIC FRIBIDI_NO_DEPRECATED)
