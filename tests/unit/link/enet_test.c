/* The UDP transport, over the loopback interface. */
#include "protocol/link/enet.h"
#include "tests/unit/check.h"

enum { TURNS_MAX = 1000, TURN_MS = 10 };

typedef struct {
    int opened, closed;
} LinkCensus;

static void count(void *context, const LinkEvent *event) {
    LinkCensus *census = context;
    census->closed += event->kind == LINK_CLOSED;
    if (event->kind != LINK_OPENED) return;
    assert_null(event->link->owner);
    event->link->owner = census;
    census->opened++;
}

static void call_once(Transport *listener, LinkCensus *census) {
    ENetHost *host = enet_transport_host(listener);
    Transport *dialler = enet_dialler_create(endpoint_of_enet(host->address), 1);
    assert_non_null(transport_dial(dialler));
    for (int turn = 0, before = census->opened; census->opened == before; turn++) {
        assert_true(turn < TURNS_MAX);
        transport_receive(dialler, 1000, count, &(LinkCensus){0});
        transport_flush(dialler);
        enet_socket_wait(host->socket, &(enet_uint32){ENET_SOCKET_WAIT_RECEIVE}, TURN_MS);
        transport_receive(listener, 1000, count, census);
        transport_flush(listener);
    }
    transport_destroy(dialler);
}

TEST(a_link_whose_peer_was_reset_is_closed_before_the_next_caller_gets_it) {
    Endpoint loopback = {0};
    LinkCensus census = {0};
    ip_parse("127.0.0.1", &loopback.ip);
    Transport *listener = enet_listener_create(loopback, 1, NULL, NULL);
    call_once(listener, &census);
    enet_peer_reset(enet_transport_host(listener)->peers);
    call_once(listener, &census);
    assert_true(census.opened == 2 && census.closed == 1);
    transport_destroy(listener);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_whose_peer_was_reset_is_closed_before_the_next_caller_gets_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
