# What play keeps in a profile needs no SDL; the settings do.
hoprace_library(keepsakes high_scores.c replays.c USES language os race)
hoprace_library(profile profile.c settings.c USES controls ini_text keepsakes protocol)
