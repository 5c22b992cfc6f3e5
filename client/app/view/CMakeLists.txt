hoprace_library(view
    art.c canvas.c cast.c characters.c fonts.c lettering.c pixels.c shapes.c sheet.c skin_export.c skin_load.c
    sprites.c texture_cache.c typeset.c
    backdrop.c camera.c confetti.c course_view.c debug_overlay.c effects.c figures.c particles.c race_view.c
    tower_view.c
    announcer.c hud.c hud_parts.c markers.c network_overlay.c progress_strip.c standings_card.c
    USES atlas scene system m
    PACKAGES sdl2 SDL2_image SDL2_ttf fontconfig libutf8proc)
