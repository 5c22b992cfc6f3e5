hoprace_library(controls bindings.c controls.c menu_actions.c pads.c seats.c steering.c touch.c USES language platform_sdl world m)
