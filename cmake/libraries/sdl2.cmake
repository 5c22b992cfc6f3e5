hoprace_source(libsdl2 LICENSE.txt)
set(folders . atomic audio audio/disk audio/dummy cpuinfo events file haptic joystick locale render render/software sensor
    stdlib thread timer video)
if(EMSCRIPTEN)
    list(APPEND folders audio/emscripten joystick/emscripten loadso/dlopen locale/emscripten render/opengles2 sensor/dummy
        thread/generic timer/unix video/emscripten)
endif()
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")
hoprace_recipe(sdl2 SOURCES ${folders} HEADERS include DEFINES SDL_HAVE_YUV=0)
