hoprace_source(mbedtls LICENSE)
hoprace_recipe(mbedtls SOURCES library/*.c HEADERS include USES "$<$<PLATFORM_ID:Windows>:ws2_32;bcrypt>")
target_include_directories(source_mbedtls PRIVATE ${source}/library)
