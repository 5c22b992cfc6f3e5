hoprace_library(profile high_scores.c profile.c replays.c settings.c USES controls race os ini_text)
