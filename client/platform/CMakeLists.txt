# The folder of each platform defines three libraries: `platform`, for the headers here that need no SDL;
# `platform_sdl`, for the rest; and `lettering`, for client/draw/lettering.h.
set(HOPRACE_PLATFORM desktop CACHE STRING "The folder of client/platform that the game runs on")
add_subdirectory(${HOPRACE_PLATFORM})
hoprace_library(options options.c USES client_net)
