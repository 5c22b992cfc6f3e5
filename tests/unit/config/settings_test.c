/* ServerSettings from a file, variables and flags, and the page that describes them. */
#include "tests/unit/check.h"

#include <uv.h>

#include "server/config/settings_load.h"
#include "shared/base/memory.h"
#include "shared/os/file.h"
#include "tests/unit/scratch.h"

typedef struct {
    Path folder, file;
    ServerSettings settings;
    Error error;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = NEW(Fixture);
    fixture->folder = scratch_folder();
    fixture->file = path_join(fixture->folder.text, "server.ini");
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    settings_free(&fixture->settings);
    scratch_remove_entry("", fixture->folder.text);
    free(fixture);
    return 0;
}

/* `flag` may be NULL. */
static bool load_bytes(Fixture *fixture, Bytes contents, char *flag) {
    assert_true(file_write(fixture->file.text, contents, 0644, &fixture->error));
    settings_free(&fixture->settings);
    char *words[] = {"--config", fixture->file.text, flag};
    return settings_load(&fixture->settings, (CommandLine){flag ? 3 : 2, words}, &fixture->error);
}

static bool load(Fixture *fixture, const char *contents) {
    return load_bytes(fixture, bytes_of_text(contents), NULL);
}

static void flags_override_variables_which_override_the_file(void **state) {
    Fixture *fixture = *state;
    uv_os_setenv("HOPRACE_ROOM_SIZE", "5");
    uv_os_setenv("HOPRACE_BOTS", "2");
    uv_os_setenv("HOPRACE_PORT", "");
    bool loaded = load_bytes(fixture, bytes_of_text("port = 1\nroom-size = 4\nbots = 1\n"), "--bots=3");
    uv_os_unsetenv("HOPRACE_ROOM_SIZE");
    uv_os_unsetenv("HOPRACE_BOTS");
    assert_true(loaded);
    assert_int_equal(fixture->settings.port, 1);
    assert_int_equal(fixture->settings.room_size, 5);
    assert_int_equal(fixture->settings.bots, 3);
    assert_int_equal(fixture->settings.max_players, 256);
}

static void a_file_reads_the_same_however_it_was_typed(void **state) {
    static const char *const files[] = {
        "name = Café #1\nmax-players = 9\nmode = run\n",
        "\xEF\xBB\xBF[Server]\r\nName=Café #1\r\nMAX_PLAYERS=9\r\nMode=RUN",
        "name = Café #1\rmax players = 9\rmode = run\r",
        "[server]\n    name = Café #1\n\tmax-players = 9\n\n    mode = run\n",
        "; one\n# two\n// three\nname = \"Café #1\" # four\nmax-players = 9 # five\nmode = run ; six\n",
        "name: 'Café #1'\n--max-players\xC2\xA0=\xC2\xA0\"9\"\nmode = run // seven\n",
    };
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (!load(fixture, files[i])) fail_msg("%s", fixture->error.text);
        assert_string_equal(fixture->settings.name, "Café #1");
        assert_int_equal(fixture->settings.max_players, 9);
        assert_int_equal(fixture->settings.mode, MODE_RUN);
    }
}

static void a_file_in_utf_16_works(void **state) {
    static const uint8_t little[] = "\xFF\xFEn\0a\0m\0e\0=\0\xE9\0\x3D\xD8\x30\xDC\r\0\n\0";
    static const uint8_t big[] = "\xFE\xFF\0n\0a\0m\0e\0=\0\xE9\xD8\x3D\xDC\x30";
    Fixture *fixture = *state;
    assert_true(load_bytes(fixture, (Bytes){little, sizeof little - 1}, NULL));
    assert_string_equal(fixture->settings.name, "é🐰");
    assert_true(load_bytes(fixture, (Bytes){big, sizeof big - 1}, NULL));
    assert_string_equal(fixture->settings.name, "é🐰");
}

static void quotes_keep_a_password_whole(void **state) {
    Fixture *fixture = *state;
    assert_true(load(fixture, "password = \" a ;b # c=\" ; the real comment\n"));
    assert_string_equal(fixture->settings.password, " a ;b # c=");
}

static void a_comment_is_no_part_of_a_value(void **state) {
    static const char *const cases[][2] = {
        {"password = sesame #x", "sesame"},  {"password = sesame # mine", "sesame"},
        {"password = sesame //x", "sesame"}, {"password = \"sesame\" // note", "sesame"},
        {"password = a#b;c//d", "a#b;c//d"}, {"password = #sesame", "#sesame"},
        {"password=;sesame", ";sesame"},     {"password = gate #1 # note", "gate #1"},
        {"password = \"\" # for none", ""},
    };
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (!load(fixture, cases[i][0])) fail_msg("%s", fixture->error.text);
        assert_string_equal(fixture->settings.password, cases[i][1]);
    }
}

static bool load_password_file(Fixture *fixture, Bytes contents, char *flag) {
    Path secret = path_join(fixture->folder.text, "secret");
    assert_true(file_write(secret.text, contents, 0600, &fixture->error));
    return load_bytes(fixture, bytes_of_text("password-file = secret\n"), flag);
}

static void a_password_file_gives_its_one_line(void **state) {
    static const char *const same[] = {"a #b", "a #b\n", "\uFEFFa #b \r\n\r\n", "\"a #b\"\n"};
    static const char *const refused[][2] = {{"", "holds no password"},
                                             {" \r\n", "holds no password"},
                                             {"\"\"", "holds no password"},
                                             {"# mine\nsesame\n", "several lines"},
                                             {"caf\xE9", "not UTF-8"}};
    static const uint8_t by_powershell[] = "\xFF\xFEo\0k\0\r\0\n\0";
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        assert_true(load_password_file(fixture, bytes_of_text(same[i]), NULL));
        assert_string_equal(fixture->settings.password, "a #b");
    }
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(load_password_file(fixture, bytes_of_text(refused[i][0]), NULL));
        assert_contains(fixture->error.text, refused[i][1]);
    }
    assert_true(load_password_file(fixture, (Bytes){by_powershell, sizeof by_powershell - 1}, "--password="));
    assert_string_equal(fixture->settings.password, "ok");
    assert_true(load_password_file(fixture, bytes_of_text("file"), "--password=flag"));
    assert_string_equal(fixture->settings.password, "flag");
}

static bool load_with(Fixture *fixture, const char *variable, const char *value) {
    uv_os_setenv(variable, value);
    bool loaded = load(fixture, "");
    uv_os_unsetenv(variable);
    return loaded;
}

static void a_variable_loses_its_quotes_and_line_end(void **state) {
    static const char *const passwords[] = {"a b\r", "a b\n", "\"a b\"", "'a b'\r\n"};
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(passwords); i++) {
        assert_true(load_with(fixture, "HOPRACE_PASSWORD", passwords[i]));
        assert_string_equal(fixture->settings.password, "a b");
    }
    assert_true(load_with(fixture, "HOPRACE_BOTS", " \"3\"\r"));
    assert_int_equal(fixture->settings.bots, 3);
    assert_false(load_with(fixture, "HOPRACE_PASSWORD", "\"\"\r"));
}

static void a_variable_that_looks_like_a_password_is_refused(void **state) {
    static const char *const names[] = {"HOPRACE_SERVER_PASSWORD", "HOPRACE_PASS",          "HOPRACE_PW",
                                        "HOPRACE_PASSWORDFILE",    "hoprace_password",      "HOPRACE_SECRET",
                                        "HOPRACE_PASSWORD__PATH",  "\uFEFFHOPRACE_PASSWORD"};
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_false(load_with(fixture, names[i], "sesame"));
        assert_contains(fixture->error.text, "HOPRACE_PASSWORD");
        assert_null(strstr(fixture->error.text, "sesame"));
    }
    assert_false(load_with(fixture, "HOPRACE_PROT", "1"));
}

static void paths_in_a_file_start_from_its_folder(void **state) {
    Fixture *fixture = *state;
    assert_true(load(fixture, "data = kept\nlevels = /\n"));
    Path expected = path_join(fixture->folder.text, "kept");
    assert_string_equal(fixture->settings.data, expected.text);
    assert_string_equal(fixture->settings.levels, "/");
}

static void a_mistake_is_named_with_its_line_and_a_way_out(void **state) {
    static const char *const cases[][2] = {
        {"\n\nmax-playres = 3\n", "server.ini:3: unknown setting 'max-playres'; did you mean 'max-players'?"},
        {"port = 70000\n", "server.ini:1: port: '70000' is not a whole number from 0 to 65535"},
        {"port =\n", "server.ini:1: port: '' is not a whole number"},
        {"mode = clim\n", "server.ini:1: mode: 'clim' is not one of climb|run"},
        {"bind = ::1\n", "server.ini:1: bind: '::1' is not an IPv4 address"},
        {"http = 127.0.0.1\n", "server.ini:1: http: '127.0.0.1' is not an address and port"},
        {"port = 1\r\nport = 2\r\n", "server.ini:2: port is already set on line 1"},
        {"port 7460\nnope = 1\n", "server.ini:1: expected NAME = VALUE"},
        {"[game]\nport = 1\n", "server.ini:2: 'port' is under the unknown section [game]"},
        {"password = ;sesame\n", "server.ini:1: password: the whole value reads as a comment"},
        {"password = # sesame\n", "server.ini:1: password: the whole value reads as a comment"},
        {"[server] password = sesame\n", "server.ini:1: a heading needs a line of its own"},
        {"pasword-file = secret\n", "did you mean 'password-file'?"},
        {"password-file =\n", "server.ini:1: password-file: the file's name is empty"},
        {"password-file = absent\n", "absent: no such file"},
        {"password = a\npassword-file = b\n", "password and password-file are both set"},
        {"data = $HOME/hoprace\n", "server.ini:1: data: only a shell knows what $HOME means"},
        {"name = \"Open\n", "server.ini:1: name: the value opens with a quote"},
        {"name = Caf\xE9\n", "server.ini:1: this line is not UTF-8"},
        {"name = 1234567890123456789012345\n", "server.ini:1: name: longer than the limit of 24"},
        {"data = ~/hoprace\n", "server.ini:1: data: only a shell knows what ~ means"},
        {"min-players = 20\n", "raise room-size from 16"},
    };
    Fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(load(fixture, cases[i][0]));
        assert_contains(fixture->error.text, cases[i][1]);
    }
}

static void a_mistyped_variable_is_an_error_and_a_foreign_one_is_not(void **state) {
    Fixture *fixture = *state;
    uv_os_setenv("HOPRACE_SERVICE_HOST", "10.0.0.1");
    assert_true(load(fixture, ""));
    uv_os_setenv("HOPRACE_PASWORD", "secret");
    bool loaded = load(fixture, "");
    uv_os_unsetenv("HOPRACE_PASWORD");
    assert_false(loaded);
    assert_string_equal(fixture->error.text,
                        "unknown variable HOPRACE_PASWORD; did you mean HOPRACE_PASSWORD?");
}

static void printed_settings_read_back_the_same(void **state) {
    Fixture *fixture = *state;
    Buffer first = {0}, second = {0};
    assert_true(load(fixture, "name = \"A ; B\"\nseed = 18446744073709551615\nupnp = on\nhttp = :80\n"));
    settings_write(&fixture->settings, &first);
    assert_true(load(fixture, buffer_text(&first)));
    settings_write(&fixture->settings, &second);
    assert_string_equal(buffer_text(&first), buffer_text(&second));
    assert_contains(buffer_text(&second), "seed = 18446744073709551615\n");
    buffer_free(&first);
    buffer_free(&second);
}

static void write_row(const Flag *flag, Buffer *out) {
    buffer_printf(out, "| `%s` | ", flag->name);
    if (flag->kind == FLAG_SWITCH) buffer_printf(out, "yes, no");
    if (flag->kind == FLAG_SEED) buffer_printf(out, "0 to 2^64 - 1");
    if (flag->kind == FLAG_INT)
        buffer_printf(out, "%d to %d%s", flag->min, flag->max, flag->placeholder ? " " : "");
    if (flag->placeholder) buffer_printf(out, "%s", flag->placeholder);
    for (int i = 0; flag->choices && flag->choices[i]; i++)
        buffer_printf(out, "%s%s", i ? ", " : "", flag->choices[i]);
    buffer_printf(out, " | ");
    setting_write_value(flag, &DEFAULT_SETTINGS, out);
    buffer_printf(out, " | %c%s | %s |\n", flag->help[0] - 'a' + 'A', flag->help + 1,
                  setting_needs_restart(flag) ? "no" : "yes");
}

TEST(the_reference_page_holds_the_table) {
    Buffer table = {0}, page = {0};
    buffer_printf(&table, "| Setting | Values | Default | Meaning | `reload` |\n|---|---|---|---|---|\n");
    for (const Flag *flag = SETTING_FLAGS; flag->name; flag++) write_row(flag, &table);
    buffer_printf(&table, "\n");
    assert_true(file_read("docs/settings.md", &page, &(Error){0}));
    bool holds = strstr(buffer_text(&page), buffer_text(&table));
    if (!holds) printf("docs/settings.md should hold this table:\n\n%s", buffer_text(&table));
    buffer_free(&table);
    buffer_free(&page);
    assert_true(holds);
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(flags_override_variables_which_override_the_file),
        WITH_FIXTURE(a_file_reads_the_same_however_it_was_typed),
        WITH_FIXTURE(a_file_in_utf_16_works),
        WITH_FIXTURE(quotes_keep_a_password_whole),
        WITH_FIXTURE(a_comment_is_no_part_of_a_value),
        WITH_FIXTURE(a_password_file_gives_its_one_line),
        WITH_FIXTURE(a_variable_loses_its_quotes_and_line_end),
        WITH_FIXTURE(a_variable_that_looks_like_a_password_is_refused),
        WITH_FIXTURE(paths_in_a_file_start_from_its_folder),
        WITH_FIXTURE(a_mistake_is_named_with_its_line_and_a_way_out),
        WITH_FIXTURE(a_mistyped_variable_is_an_error_and_a_foreign_one_is_not),
        WITH_FIXTURE(printed_settings_read_back_the_same),
        cmocka_unit_test(the_reference_page_holds_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
