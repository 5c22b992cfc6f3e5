hoprace_test(scene_test USES sample_race scene)
