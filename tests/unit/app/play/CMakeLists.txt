hoprace_test(solo_test USES pilot play)
hoprace_test(visit_test USES play)
hoprace_test(lessons_test USES playtalk_test USES play simulated_net)
hoprace_test(time_attack_test USES play simulated_net)
