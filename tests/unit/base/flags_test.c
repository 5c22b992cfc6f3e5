#include "tests/unit/check.h"

#include "shared/base/flags.h"

typedef struct {
    bool json;
    int port, mode;
    OptionalSeed seed;
    const char *name;
} Options;

static const char *const MODES[] = {"climb", "run", NULL};
static const Flag FLAGS[] = {
    {"json", FLAG_SWITCH, offsetof(Options, json), .help = "Print JSON"},
    {"port", FLAG_INT, offsetof(Options, port), .help = "The port", .max = 65535},
    {"mode", FLAG_CHOICE, offsetof(Options, mode), .help = "The mode", .choices = MODES},
    {"seed", FLAG_SEED, offsetof(Options, seed), .help = "The seed"},
    {"name", FLAG_TEXT, offsetof(Options, name), "TEXT", .help = "The name"},
    {0},
};

typedef struct {
    Options options;
    Arguments arguments;
    Error error;
} Parsed;

static Parsed parse(char *const words[]) {
    Parsed parsed = {0};
    int count = 0;
    while (words[count]) count++;
    bool ok = flags_parse(FLAGS, &parsed.options, count, words, &parsed.arguments, &parsed.error);
    assert_int_equal(ok, parsed.error.text[0] == '\0');
    return parsed;
}
#define PARSE(...) parse((char *const[]){__VA_ARGS__, NULL})

TEST(flags_and_operands_mix_in_any_order) {
    Parsed p = PARSE("a", "--port=80", "--json", "-", "--mode", "RUN", "--name", "--x=y", "--seed",
                     "18446744073709551615", "--", "--help");
    assert_true(p.options.json && p.options.seed.given && p.options.seed.value == UINT64_MAX);
    assert_int_equal(p.options.port, 80);
    assert_int_equal(p.options.mode, 1);
    assert_string_equal(p.options.name, "--x=y");
    assert_int_equal(p.arguments.operand_count, 3);
    assert_string_equal(p.arguments.operands[2], "--help");
    assert_false(p.arguments.help);
    assert_true(PARSE("-h").arguments.help);
    assert_true(PARSE("--version").arguments.version);
    assert_false(PARSE("--json", "--json=off").options.json);
}

TEST(each_mistake_is_named) {
    assert_string_equal(PARSE("--prot=1").error.text, "unknown flag --prot; did you mean --port?");
    assert_string_equal(PARSE("-port").error.text, "unknown flag -port; did you mean --port?");
    assert_string_equal(PARSE("--colour").error.text, "unknown flag --colour; see --help");
    assert_string_equal(PARSE("--port").error.text, "--port needs a value");
    assert_string_equal(PARSE("--port=65536").error.text,
                        "--port: '65536' is not a whole number from 0 to 65535");
    assert_string_equal(PARSE("--mode=fly").error.text, "--mode: 'fly' is not one of climb|run");
    assert_string_equal(PARSE("--json=maybe").error.text, "--json: 'maybe' is not yes or no");
    assert_contains(PARSE("--seed=-1").error.text, "--seed: '-1' is not a whole number");
}

TEST(operands_are_bounded) {
    char *words[OPERANDS_MAX + 2] = {0};
    for (int i = 0; i <= OPERANDS_MAX; i++) words[i] = "x";
    assert_contains(parse(words).error.text, "too many arguments");
}

TEST(the_help_has_a_line_for_each_flag) {
    Buffer help = {0};
    flags_write_help(FLAGS, &help);
    assert_contains(buffer_text(&help), "  --mode climb|run            The mode\n  --seed N ");
    assert_contains(buffer_text(&help), "  --name TEXT                 The name\n");
    buffer_free(&help);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_and_operands_mix_in_any_order),
        cmocka_unit_test(each_mistake_is_named),
        cmocka_unit_test(operands_are_bounded),
        cmocka_unit_test(the_help_has_a_line_for_each_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
