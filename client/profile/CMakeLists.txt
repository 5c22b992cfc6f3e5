# What play keeps in a profile needs no SDL; the settings do.
hoprace_library(keepsakes high_scores.c home_records.c replays.c USES language os protocol)
hoprace_library(profile profile.c settings.c USES controls ini_text keepsakes protocol)
