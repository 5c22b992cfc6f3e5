foreach(name IN ITEMS bytes_test flags_test lines_test text_test unicode_test wire_test)
    hoprace_test(${name} USES base)
endforeach()
hoprace_test(file_test USES os)
