#include "client/platform/desktop/child_server.h"

#include "tests/unit/scratch.h"

/* Runs a script in the server's place, to its end. */
static HostingStatus status_after(const char *folder, const char *script, const char *password) {
    Path program = path_join(folder, "server");
    Buffer text = {0};
    buffer_printf(&text, "#!/bin/sh\n%s\n", script);
    assert_true(file_write(program.text, buffer_bytes(&text), 0755, &(Error){0}));
    buffer_free(&text);
    Hosting *child = child_server_start(program.text, (const char *[]){"--port", "0", NULL}, password);
    while (hosting_poll(child)->state != HOSTING_STOPPED) uv_sleep(1);
    HostingStatus status = *hosting_poll(child);
    hosting_stop(child);
    return status;
}

static void the_port_and_the_routers_answer_are_read_from_the_logs_fields(void **folder) {
    HostingStatus status = status_after(*folder,
                                        "printf '{\"event\":\"server_ready\",\"port\":74'; echo '61}'\n"
                                        "echo '{\"event\":\"upnp_opened\",\"address\":\"203.0.113.9:7461\"}'",
                                        "");
    assert_int_equal(status.port, 7461);
    assert_int_equal(status.router, ROUTER_OPENED);
    assert_string_equal(status.router_text, "203.0.113.9:7461");

    status = status_after(
        *folder, "printf '%s\\n' '{\"event\":\"upnp_failed\",\"error\":\"no \\\"UPnP\\\" router\"}'", "");
    assert_int_equal(status.router, ROUTER_FAILED);
    assert_string_equal(status.router_text, "no \"UPnP\" router");
}

static void neither_prose_nor_what_players_type_is_taken_for_an_event(void **folder) {
    HostingStatus status =
        status_after(*folder,
                     "echo 'T server_ready listening on 0.0.0.0:1'\n"
                     "echo '{\"event\":\"server_ready\",\"port\":7461}'\n"
                     "echo '{\"event\":\"chat\",\"text\":\"upnp_opened\",\"address\":\"a:1\"}'",
                     "");
    assert_int_equal(status.port, 7461);
    assert_int_equal(status.router, ROUTER_UNTOUCHED);
}

static void the_password_is_the_only_setting_in_its_environment(void **folder) {
    uv_os_setenv("HOPRACE_BOTS", "9");
    HostingStatus status =
        status_after(*folder, "echo \"$*|$HOPRACE_PASSWORD|$HOPRACE_BOTS\" >&2; exit 1", "a b");
    assert_string_equal(status.error.text, "--stop-on-eof --log-format=json --port 0|a b|");
}

TEST(a_missing_program_is_named) {
    Hosting *child = child_server_start("no-such-folder/hoprace-server", (const char *[]){NULL}, "");
    assert_int_equal(hosting_poll(child)->state, HOSTING_STOPPED);
    assert_contains(hosting_poll(child)->error.text, "cannot start no-such-folder/hoprace-server");
    hosting_stop(child);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_port_and_the_routers_answer_are_read_from_the_logs_fields),
        scratch_test(neither_prose_nor_what_players_type_is_taken_for_an_event),
        scratch_test(the_password_is_the_only_setting_in_its_environment),
        cmocka_unit_test(a_missing_program_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
