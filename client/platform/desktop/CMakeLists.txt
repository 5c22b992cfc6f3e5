hoprace_library(platform abilities.c bookmark.c child_server.c hosting.c report.c search.c venue.c
    USES client_net services PACKAGES jansson)
hoprace_library(platform_sdl clipboard.c loop.c storage.c tilt.c typing.c window.c USES os PACKAGES sdl2 SDL2_image)
hoprace_library(lettering fonts.c lettering.c USES pixels PACKAGES fontconfig freetype2 raqm)
if(WIN32)
    target_sources(platform_sdl PRIVATE windows/messages.c)
endif()
