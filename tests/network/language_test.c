/* The catalogues as the programs read them, and a server that speaks to each player in their own language. */
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/language/language.h"
#include "shared/language/retell.h"
#include "tests/network/scenario.h"

TEST(a_locale_names_its_language_however_it_is_spelt) {
    assert_int_equal(language_find("de_AT.UTF-8"), LANGUAGE_GERMAN);
    assert_int_equal(language_find("ES-419"), LANGUAGE_SPANISH);
    assert_int_equal(language_find("dem"), -1);
    assert_int_equal(language_find(""), -1);
}

TEST(text_is_translated_by_its_count_or_left_as_it_is) {
    assert_string_equal(translate(LANGUAGE_SPANISH, "Settings"), "Ajustes");
    assert_string_equal(translate(LANGUAGE_ENGLISH, "Settings"), "Settings");
    assert_string_equal(translate(LANGUAGE_GERMAN, "In no catalogue"), "In no catalogue");
    assert_string_equal(translate(LANGUAGE_GERMAN, ""), "");
    assert_string_equal(translate_count(LANGUAGE_SPANISH, "%d vote", "%d votes", 1), "%d voto");
    assert_string_equal(translate_count(LANGUAGE_SPANISH, "%d vote", "%d votes", 0), "%d votos");
    assert_string_equal(translate_count(LANGUAGE_SPANISH, "%d yak", "%d yaks", 2), "%d yaks");
}

TEST(each_member_is_told_in_their_language_and_an_old_game_in_english) {
    Net *net = corridor_net(9, settings_for(1));
    language_choose(LANGUAGE_GERMAN);
    Client *host = join_waiter(net, "Host", (Faults){0}), *guest = join_waiter(net, "Guest", (Faults){0});
    Client *old = net_join(net, (SessionOptions){.name = "Old", .newest_protocol = PROTOCOL_1}, (Faults){0});
    old->stays_unready = true;
    RUN_UNTIL(net, session_self(old->session), 2);
    session_request(guest->session, &(Request){.kind = REQUEST_LANGUAGE, .text = "es"});
    net_run(net, SECOND);
    session_request(host->session, &(Request){.kind = REQUEST_HOLD, .value = 1});
    net_run(net, SECOND);
    assert_true(client_has_read(host, "Host hält das nächste Rennen zurück."));
    assert_true(client_has_read(guest, "Host retiene la próxima carrera."));
    assert_true(client_has_read(old, "Host is holding the next race."));

    language_choose(LANGUAGE_ENGLISH);
    net_run(net, SECOND);
    session_request(host->session, &(Request){.kind = REQUEST_HOLD});
    RUN_UNTIL(net, client_has_read(host, "Host lets the next race start."), 2);
    net_destroy(net);
}

TEST(a_refusal_is_english_for_scripts_and_retold_for_the_player) {
    HubSettings settings = settings_for(1);
    settings.max_players = 1;
    Net *net = corridor_net(9, settings);
    join_waiter(net, "First", (Faults){0});
    language_choose(LANGUAGE_SPANISH);
    Client *second = join_runner(net, "Second", (Faults){0});
    RUN_UNTIL(net, session_is_over(second->session), 2);
    assert_contains(session_problem(second->session), "the server is full: its limit is 1 players");
    assert_contains(retell(session_problem(second->session)).text,
                    "el servidor está lleno: su límite de jugadores es 1");
    language_choose(LANGUAGE_ENGLISH);
    net_destroy(net);
}

TEST(an_error_is_retold_part_by_part_and_what_it_quotes_stays_as_it_is) {
    static const char *const unknown[] = {"", ": : ", "%s%n: %d", "No space left.", "a.level:2: Settings"};
    language_choose(LANGUAGE_GERMAN);
    char expected[200];
    snprintf(expected, sizeof expected, _("bad address '%.100s': %s"), "the address is too long",
             _("the port must be a number from 1 to 65535"));
    assert_string_equal(
        retell("bad address 'the address is too long': the port must be a number from 1 to 65535").text,
        expected);
    for (size_t i = 0; i < COUNT_OF(unknown); i++) assert_string_equal(retell(unknown[i]).text, unknown[i]);
    language_choose(LANGUAGE_ENGLISH);
    assert_string_equal(retell("the address is too long").text, "the address is too long");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_locale_names_its_language_however_it_is_spelt),
        cmocka_unit_test(text_is_translated_by_its_count_or_left_as_it_is),
        cmocka_unit_test(an_error_is_retold_part_by_part_and_what_it_quotes_stays_as_it_is),
        cmocka_unit_test(each_member_is_told_in_their_language_and_an_old_game_in_english),
        cmocka_unit_test(a_refusal_is_english_for_scripts_and_retold_for_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
