hoprace_source(libzstd LICENSE)
hoprace_recipe(libzstd SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c HEADERS lib
    DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT ZSTD_TRACE=0)
