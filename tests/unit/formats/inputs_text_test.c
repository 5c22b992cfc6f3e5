#include "tests/unit/check.h"

#include "shared/base/memory.h"
#include "shared/world/tape.h"

TEST(typed_inputs_read_as_the_clean_ones) {
    Tape tape = {0};
    Buffer written = {0};
    Error error;
    const char *typed = "\xEF\xBB\xBF// go\r\n20\t+10  0\r\n\r\n 10 10 0 0 // on\r\n0 3 1\r\n01 -10 1 1";
    assert_true(tape_parse(&tape, bytes_of_text(typed), "a.inputs", &error));
    tape_write(&tape, &written);
    assert_string_equal(buffer_text(&written), "30 10 0\n1 -10 1 1\n");
    assert_true(tape_at(&tape, 30).accel == 10 && tape_at(&tape, 31).retry && tape_at(&tape, 32).accel == 0);
    buffer_free(&written);
    tape_free(&tape);
}

TEST(mistakes_name_their_file_and_line) {
    static const char *const cases[][2] = {
        {"1 0 0\n\n30 10\n", "a.inputs:3: expected 'TICKS ACCEL JUMP'"},
        {"1 0 0 0 0 0\n", "a.inputs:1: expected 'TICKS ACCEL JUMP'"},
        {"30,10,0\n", "a.inputs:1: expected 'TICKS ACCEL JUMP'"},
        {"-1 0 0\n", "a.inputs:1: TICKS is '-1'"},
        {"1.5 0 0\n", "a.inputs:1: TICKS is '1.5'"},
        {"1 11 0\n", "a.inputs:1: ACCEL is '11'"},
        {"1 0 2\n", "a.inputs:1: JUMP is '2'"},
        {"1 0 0 yes\n", "a.inputs:1: RETRY is 'yes'"},
        {"4194304 0 0\n1 0 0\n", "a.inputs:2: the inputs go on past the limit of 4194304 ticks"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Tape tape = {0};
        Error error;
        assert_false(tape_parse(&tape, bytes_of_text(cases[i][0]), "a.inputs", &error));
        assert_contains(error.text, cases[i][1]);
        tape_free(&tape);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_inputs_read_as_the_clean_ones),
        cmocka_unit_test(mistakes_name_their_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
