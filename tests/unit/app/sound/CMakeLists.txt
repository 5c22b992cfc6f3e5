hoprace_test(audio_test USES sound)
hoprace_test(synthesis_test USES sound)
