hoprace_source(libsdl2 LICENSE.txt)
set(folders . atomic audio audio/disk audio/dummy cpuinfo events file haptic joystick locale render render/software sensor
    stdlib thread timer video)
if(EMSCRIPTEN)
    list(APPEND folders audio/emscripten joystick/emscripten loadso/dlopen locale/emscripten render/opengles2 sensor/dummy
        thread/generic timer/unix video/emscripten)
elseif(WIN32)
    list(APPEND folders audio/directsound audio/wasapi audio/winmm core/windows dynapi filesystem/windows
        haptic/windows hidapi joystick/hidapi joystick/virtual joystick/windows libm loadso/windows locale
        locale/windows misc misc/windows power power/windows render/direct3d render/direct3d11 render/direct3d12
        render/opengl render/opengles2 sensor/windows sensor/dummy thread/windows timer/windows video/dummy
        video/windows video/yuv2rgb)
endif()
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")
hoprace_recipe(sdl2 SOURCES ${folders} HEADERS include DEFINES SDL_HAVE_YUV=0)
if(WIN32)
    target_sources(source_sdl2 PRIVATE ${source}/src/thread/generic/SDL_syscond.c)
    # MinGW claims an SDK that has Windows.Gaming.Input, and has not. Pads come by XInput, DirectInput and HID.
    file(GLOB pad_files ${source}/src/joystick/SDL_joystick.c ${source}/src/joystick/windows/*.c)
    set_source_files_properties(${pad_files} PROPERTIES COMPILE_DEFINITIONS _INC_WINSDKVER)
    target_include_directories(source_sdl2 PRIVATE ${source}/src/video/khronos)
    target_compile_definitions(source_sdl2 PUBLIC SDL_MAIN_HANDLED DECLSPEC=)
    target_link_libraries(source_sdl2 PUBLIC imm32 setupapi version winmm)
    target_precompile_headers(source_sdl2 PUBLIC <x86intrin.h>) # Or it is most of the time that each file takes.
endif()
