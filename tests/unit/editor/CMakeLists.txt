hoprace_test(editor_test USES editor generate level_text)
