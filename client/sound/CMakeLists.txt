hoprace_library(sound audio.c band.c effects.c songs.c synth.c theme_songs.c timbres.c USES world m PACKAGES sdl2 SDL2_mixer)
