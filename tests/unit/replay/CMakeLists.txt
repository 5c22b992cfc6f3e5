hoprace_library(sample_race sample_race.c USES generate pilot replay)
hoprace_test(replay_test USES sample_race system)
