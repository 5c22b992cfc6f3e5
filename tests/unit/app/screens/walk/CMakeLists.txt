hoprace_program(walk_test walk_test.c crowd.c evening.c levels.c menus.c online.c quick_races.c solo.c walk.c
    USES proofreader PACKAGES cmocka)
add_dependencies(walk_test hoprace-server)
foreach(walk keyboard pad touch alone)
    add_test(NAME walk_test_${walk} COMMAND walk_test ${walk} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(walk_test_${walk} PROPERTIES TIMEOUT 900 COST 100 FAIL_REGULAR_EXPRESSION "] 0 test")
endforeach()
