hoprace_library(draw
    art.c canvas.c cast.c fonts.c lettering.c pixels.c shapes.c sheet.c skin_export.c skin_load.c sprites.c
    texture_cache.c typeset.c
    USES atlas m
    PACKAGES sdl2 SDL2_image SDL2_ttf fontconfig libutf8proc)
