hoprace_library(controls bindings.c controls.c menu_actions.c pads.c steering.c USES platform_sdl world m)
