hoprace_library(base
    buffer.c calendar.c compress.c digest.c error.c flags.c graphemes.c lines.c memory.c text.c unicode.c wire.c
    PACKAGES libsodium libutf8proc libzstd)
