hoprace_test(audio_test USES audio)
hoprace_test(synthesis_test USES audio)
