hoprace_source(libsdl2-image LICENSE.txt)
hoprace_recipe(SDL2_image SOURCES IMG*.c HEADERS . DEFINES LOAD_SVG LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0
    USES PkgConfig::sdl2)
