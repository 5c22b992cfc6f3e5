#include "tests/unit/check.h"

#include "shared/base/memory.h"
#include "shared/formats/level_text.h"

#define CLIMB "hoprace-level 1\nmode climb\n"
#define CLIMB_2 "hoprace-level 2\nmode climb\n"
#define RUN_2 "hoprace-level 2\nmode run\n"
#define RUN "hoprace-level 1\nmode run\n"

static void assert_reads_as(const char *text, const char *canonical) {
    Error error;
    Buffer written = {0};
    Level *level = level_parse(bytes_of_text(text), "a.level", &error);
    if (!level) fail_msg("%s", error.text);
    level_write(level, &written);
    assert_string_equal(buffer_text(&written), canonical);
    buffer_free(&written);
    level_destroy(level);
}

static void assert_refused(const char *text, const char *expected) {
    Error error;
    assert_null(level_parse(bytes_of_text(text), "a.level", &error));
    assert_contains(error.text, expected);
}

TEST(a_typed_tower_reads_as_the_clean_one) {
    assert_reads_as(
        "\xEF\xBB\xBF// My tower\r\n\r\nHoprace-Level\t1\r\nMODE Climb // or run\r\n  castle 5 11.\r\n"
        "coin +5.5 .25\r\n\tPlatform 6 7.2500 MOVING Crumbles 2 \r\nplatform -0 3.5 static\r\n"
        "squirrel 2 9\r\nspring 4.2 -0.001",
        CLIMB "platform 6.000 7.250 moving crumbles 2\nplatform 0.000 3.500 static\n"
              "spring 4.200 -0.001\nsquirrel 2.000 9.000\ncoin 5.500 0.250\ncastle 5.000 11.000\n");
}

TEST(a_typed_course_reads_as_the_clean_one) {
    assert_reads_as(
        "\xEF\xBB\xBFHOPRACE-LEVEL 1\rmode RUN\rStart 1 1\rGRID\r\t..Oc=f // top\r\r  ##^### \r\r",
        RUN "start 1.000 1.000\ngrid\n..oC=F\n##^###\n");
}

TEST(format_2_has_more_pieces_and_either_may_have_a_theme) {
    assert_reads_as(CLIMB_2 "castle 5 9\nplatform 1 2 moving BLINKS 3 crumbles 2\nTheme Dunes", CLIMB_2
                    "theme dunes\nplatform 1.000 2.000 moving crumbles 2 blinks 3\ncastle 5.000 9.000\n");
    assert_reads_as(RUN_2 "start 0 1\ntheme meadow\ngrid\n.s><", RUN_2 "start 0.000 1.000\ngrid\n.S><\n");
    assert_reads_as(RUN "theme cavern\nstart 0 1\ngrid\n#", RUN "theme cavern\nstart 0.000 1.000\ngrid\n#\n");
}

TEST(titles_and_authors_stay_text) {
    assert_reads_as(CLIMB
                    "castle 5 9\n\tTITLE  a b c d e f g h i \x1B // note\nauthor \"say \"\"//\"\"\" // me",
                    CLIMB "title \"a b c d e f g h i\"\nauthor \"say \"\"//\"\"\"\ncastle 5.000 9.000\n");
    assert_reads_as(CLIMB "title\nauthor \"Бо\ncastle 5 9", CLIMB "author \"Бо\"\ncastle 5.000 9.000\n");
    assert_refused(CLIMB "title 1234567890123456789012345",
                   "a.level:3: the title is longer than the limit of 24");
}

TEST(mistakes_name_their_file_and_line) {
    static const char *const cases[][2] = {
        {"", "a.level:1: not a Hoprace level"},
        {"hoprace-level 3\n", "a.level:1: the level is in format 3"},
        {CLIMB "platform 1 2 static blinks 1\n", "a.level:3: a platform that blinks needs 'hoprace-level 2'"},
        {RUN "start 0 1\ngrid\n#>#\n", "a.level:5: unknown cell '>' at character 2; a spring or a boost"},
        {CLIMB_2 "platform 1 2 static blinks 4\n", "a.level:3: blinks needs 1, 2 or 3"},
        {CLIMB_2 "platform 1 2 static blinks 1 blinks 2\n", "a.level:3: unexpected 'blinks'"},
        {CLIMB_2 "theme moon\n", "a.level:3: a theme is meadow, dunes, glacier or cavern"},
        {"hoprace-level 1\n\nmode fly\n", "a.level:3: expected 'mode climb' or 'mode run'"},
        {CLIMB "coin 1,5 2\n", "a.level:3: '1,5' is not a number"},
        {CLIMB "coin 1.0005 2\n", "a.level:3: '1.0005' is not a number with at most 3 decimal places"},
        {CLIMB "coin 1\n", "a.level:3: coin needs an x and a y"},
        {CLIMB "coin 1 2 3\n", "a.level:3: unexpected '3'"},
        {CLIMB "cion 1 2\n", "a.level:3: unknown object 'cion'"},
        {CLIMB "platform 1 2\n", "a.level:3: a platform needs 'static' or 'moving'"},
        {CLIMB "castle 5 9\ncastle 5 9\n", "a.level:4: a second castle; the first is on line 3"},
        {CLIMB "coin 1 2\n", "a.level:3: the level has no castle"},
        {RUN "grid\n#\n", "a.level:3: expected 'start X Y'"},
        {RUN "start 0 1\ngrid\n", "a.level:4: no rows follow 'grid'"},
        {RUN "start 0 1\ngrid\n...\n##\n", "a.level:6: this row has 2 cells, but the first has 3"},
        {RUN "start 0 1\ngrid\n# #\n", "a.level:5: a grid row has a space in it"},
        {RUN "start 0 1\ngrid\n#0#\n", "a.level:5: unknown cell '0' at character 2"},
        {RUN "start 0.5 0\ngrid\n.#\n", "a.level:3: the start is blocked"},
        {RUN "start 2 0\ngrid\n..\n", "a.level:3: the start is outside"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) assert_refused(cases[i][0], cases[i][1]);
}

/* `head` and `limit` times `piece` are a level, and one more `piece` is refused. */
static void assert_limit(const char *head, const char *piece, int limit, const char *expected) {
    Buffer text = {0};
    Error error;
    buffer_printf(&text, "%s", head);
    for (int i = 0; i < limit; i++) buffer_printf(&text, "%s", piece);
    Level *level = level_parse(buffer_bytes(&text), "a.level", &error);
    assert_non_null(level);
    level_destroy(level);
    buffer_printf(&text, "%s", piece);
    assert_refused(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(each_limit_is_exact_and_named) {
    assert_limit(CLIMB "castle 5 4000\n", "platform 1 1 static crumbles 15\n", 1024,
                 "limit of 1024 platforms");
    assert_limit(RUN "start 0 0\ngrid\n", ".", 4096, "limit of 4096 cells");
    assert_limit(RUN "start 0 0\ngrid\n", ".\n", 256, "limit of 256 rows");
    assert_limit(RUN "start 0 0\ngrid\n", "o", 1024, "limit of 1024 coins");
    assert_refused(CLIMB "castle 5 4000.001\n", "a.level:3: this castle is above the limit of 4000");
    assert_refused(CLIMB "coin 5 99999999999\n", "a.level:3: 99999999999 is past the limits");
    assert_refused(CLIMB "platform 1 1 static crumbles 16\n", "limit of 15");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_typed_tower_reads_as_the_clean_one),
        cmocka_unit_test(a_typed_course_reads_as_the_clean_one),
        cmocka_unit_test(format_2_has_more_pieces_and_either_may_have_a_theme),
        cmocka_unit_test(titles_and_authors_stay_text),
        cmocka_unit_test(mistakes_name_their_file_and_line),
        cmocka_unit_test(each_limit_is_exact_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
