hoprace_test(text_edit_test USES ui)
