hoprace_test(inputs_text_test USES world)
hoprace_test(level_text_test USES level_text)
hoprace_test(message_round_trip_test USES protocol)
hoprace_test(round_trip_test USES race)
