hoprace_library(pixels mask.c pixels.c USES language m PACKAGES sdl2)
hoprace_library(draw
    art.c canvas.c qr_code.c shapes.c sheet.c skin_export.c skin_load.c skin_page.c sprites.c texture_cache.c typeset.c
    USES atlas lettering pixels
    PACKAGES SDL2_image libqrencode)
