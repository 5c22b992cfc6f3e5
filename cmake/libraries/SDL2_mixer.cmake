hoprace_source(libsdl2-mixer LICENSE.txt)
# The game makes its own samples, so it needs no codec.
hoprace_recipe(SDL2_mixer SOURCES src/*.c src/codecs/load_*.c HEADERS include src src/codecs USES PkgConfig::sdl2)
target_compile_options(source_SDL2_mixer PRIVATE $<$<C_COMPILER_ID:GNU>:-Wno-pedantic>) # Its list of them is empty.
