# The folder of each platform defines three libraries: `platform`, for the headers here that need no SDL;
# `platform_sdl`, for the rest; and `lettering`, for client/draw/lettering.h.
add_subdirectory(${HOPRACE_PLATFORM})
