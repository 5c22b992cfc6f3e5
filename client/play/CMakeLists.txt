hoprace_library(play
    arcade.c ghost.c known_servers.c lessons.c level_shelf.c own_hub.c play.c race_log.c race_story.c
    solo_run.c talk.c time_attack.c trial.c viewer.c visit.c visit_guests.c visit_news.c library.c
    own_levels.c
    USES generate hub keepsakes level_file loopback pilot platform session)
