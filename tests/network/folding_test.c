/* Folding a name is slow, so the hub folds each once. The linker sends every fold through here. */
#include <stdio.h>
#include <utf8proc.h>

#include "tests/network/scenario.h"

#define SLOW_LETTERS "\uFDFA\uFDFA\uFDFA\uFDFA\uFDFA\uFDFA"

static int folds;

utf8proc_uint8_t *real_fold(const utf8proc_uint8_t *text) __asm__("__real_utf8proc_NFKC_Casefold");
utf8proc_uint8_t *counted_fold(const utf8proc_uint8_t *text) __asm__("__wrap_utf8proc_NFKC_Casefold");

utf8proc_uint8_t *counted_fold(const utf8proc_uint8_t *text) {
    folds++;
    return real_fold(text);
}

static int folds_to_open_a_room(Net *net, char name[static NAME_SIZE], int number) {
    snprintf(name, NAME_SIZE, SLOW_LETTERS "%d", number);
    folds = 0;
    Client *client = net_join(net, (SessionOptions){.name = "Pip", .room = name}, (Faults){0});
    client->stays_unready = true;
    RUN_UNTIL(net, session_self(client->session), 2);
    return folds;
}

TEST(a_join_folds_no_more_names_when_there_are_more_rooms) {
    enum { ROOMS = 20 };
    char names[ROOMS][NAME_SIZE];
    Net *net = corridor_net(20, settings_for(1));
    int first = folds_to_open_a_room(net, names[0], 0);
    for (int i = 1; i < ROOMS; i++) assert_int_equal(folds_to_open_a_room(net, names[i], i), first);
    assert_true(first > 0);
    assert_int_equal(hub_status(net->hub).rooms, ROOMS);
    net_destroy(net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_join_folds_no_more_names_when_there_are_more_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
