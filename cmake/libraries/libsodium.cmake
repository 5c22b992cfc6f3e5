hoprace_source(libsodium LICENSE)
file(COPY ${source}/builds/msvc/version.h DESTINATION ${source}/src/libsodium/include/sodium)
# The portable code only: the game signs and seals a few kilobytes a second.
hoprace_recipe(libsodium
    SOURCES src/libsodium/*/*.c src/libsodium/*/*/*.c src/libsodium/*/*/*/*.c
    EXCLUDE "avx|sse|xmm6|aesni/|sandy2x/|dolbeau/|nativeclient/|scrypt|salsa20(12|8)/|/version"
    HEADERS src/libsodium/include
    DEFINES CONFIGURED NATIVE_LITTLE_ENDIAN MINIMAL $<$<EQUAL:${CMAKE_SIZEOF_VOID_P},8>:HAVE_TI_MODE>)
target_include_directories(source_libsodium PRIVATE ${source}/src/libsodium/include/sodium)
target_compile_definitions(source_libsodium PUBLIC SODIUM_STATIC)
