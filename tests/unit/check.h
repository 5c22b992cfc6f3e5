/* cmocka, with the headers that it expects to follow. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* cmocka's fail() would hide ours; tests use fail_msg(), whose abort() only tells analysers that it ends. */
#undef fail
#undef fail_msg
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__), abort())

/* Opens a test that needs no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part)                                                                          \
    (strstr((text), (part)) ? (void)0 : fail_msg("\"%s\" does not contain \"%s\"", (text), (part)))
