hoprace_test(atlas_test USES atlas)
