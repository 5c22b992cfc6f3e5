# hoprace_fuzzer(NAME [MORE SOURCES...] USES ...): fuzz_NAME from NAME.c. Without libFuzzer, a test of corpus/NAME.
function(hoprace_fuzzer name)
    hoprace_program(fuzz_${name} ${name}.c ${ARGN})
    if(HOPRACE_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_link_libraries(fuzz_${name} PUBLIC corpus_main)
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
    endif()
endfunction()

hoprace_library(corpus_main corpus_main.c USES system)

hoprace_fuzzer(atlas USES atlas)
hoprace_fuzzer(inputs USES world)
hoprace_fuzzer(level play.c USES world)
hoprace_fuzzer(replay USES replay)
hoprace_fuzzer(tiled play.c USES tiled world)
hoprace_fuzzer(world play.c USES world)
