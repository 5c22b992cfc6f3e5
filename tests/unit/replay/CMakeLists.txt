hoprace_library(sample_race sample_race.c USES generate pilot race)
hoprace_test(replay_test USES sample_race os)
hoprace_test(party_replay_test USES party_trial)
