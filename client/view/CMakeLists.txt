hoprace_library(view
    backdrop.c camera.c cast.c characters.c confetti.c course_view.c debug_overlay.c effects.c figures.c particles.c
    race_view.c themes.c tower_view.c
    announcer.c attack_card.c racer_colors.c hud.c hud_list.c hud_parts.c markers.c network_overlay.c pane_hud.c panes.c progress_strip.c standings_card.c
    level_picture.c level_title.c
    item_feed.c items.c party_field.c party_hud.c
    USES draw scene)
