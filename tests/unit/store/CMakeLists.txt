hoprace_test(migrations_test fixture.c USES store)
hoprace_test(records_test fixture.c USES store)
hoprace_test(store_test fixture.c USES store)
