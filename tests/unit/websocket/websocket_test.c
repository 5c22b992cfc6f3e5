/* Both ends of a WebSocket, joined by pipes that the test can narrow. */
#include "protocol/link/websocket.h"

#include "shared/base/memory.h"
#include "tests/unit/check.h"

enum { TURN_US = 16667 };

typedef struct End {
    WebSocket *websocket;
    struct End *other;
    Buffer incoming;
    size_t read, may_write;
    Buffer heard; /* The first byte of each message. */
    int closings;
    unsigned reason;
} End;

typedef struct {
    End client, server;
    uint64_t now_us;
} Pair;

static ptrdiff_t read_pipe(void *context, uint8_t *out, size_t size) {
    End *end = context;
    if (size > end->incoming.size - end->read) size = end->incoming.size - end->read;
    if (size > 0) memcpy(out, end->incoming.data + end->read, size);
    end->read += size;
    return (ptrdiff_t)size;
}

static ptrdiff_t write_pipe(void *context, Bytes bytes) {
    End *end = context;
    size_t size = bytes.size < end->may_write ? bytes.size : end->may_write;
    buffer_append(&end->other->incoming, bytes.data, size);
    return (ptrdiff_t)size;
}

static void hear(void *context, const LinkEvent *event) {
    End *end = context;
    assert_int_equal(end->closings, 0);
    if (event->kind == LINK_MESSAGE) buffer_append_byte(&end->heard, event->message.data[0]);
    end->closings += event->kind == LINK_CLOSED;
    end->reason = event->reason;
}

static void open_end(End *end, End *other, WebSocketRole role) {
    *end = (End){.websocket = websocket_create(role, (ByteStream){end, read_pipe, write_pipe}, NULL),
                 .other = other,
                 .may_write = SIZE_MAX};
}

static int set_up(void **state) {
    Pair *pair = *state = NEW(Pair);
    open_end(&pair->client, &pair->server, WEBSOCKET_CLIENT);
    open_end(&pair->server, &pair->client, WEBSOCKET_SERVER);
    return 0;
}

static void free_end(End *end) {
    websocket_destroy(end->websocket);
    buffer_free(&end->incoming);
    buffer_free(&end->heard);
}

static int tear_down(void **state) {
    Pair *pair = *state;
    free_end(&pair->client);
    free_end(&pair->server);
    free(pair);
    return 0;
}

static void run_turns(Pair *pair, int turns) {
    for (int i = 0; i < turns; i++) {
        pair->now_us += TURN_US;
        websocket_flush(pair->client.websocket);
        websocket_flush(pair->server.websocket);
        websocket_receive(pair->client.websocket, pair->now_us, hear, &pair->client);
        websocket_receive(pair->server.websocket, pair->now_us, hear, &pair->server);
    }
}

static void say(const End *end, char mark, Delivery delivery) {
    uint8_t message[1000] = {(uint8_t)mark};
    websocket_send(end->websocket, (Bytes){message, sizeof message}, delivery);
}

static void a_slow_reader_gets_the_newest_snapshot_and_every_reliable_message(void **state) {
    Pair *pair = *state;
    pair->server.may_write = 0;
    for (int i = 0; i < 26; i++) {
        say(&pair->server, (char)('a' + i), SEND_LATEST);
        if (i % 10 == 0) say(&pair->server, (char)('0' + i / 10), SEND_RELIABLY);
        run_turns(pair, 1);
    }
    pair->server.may_write = 7;
    run_turns(pair, 1000);
    assert_string_equal(buffer_text(&pair->client.heard), "a012z");
}

static void unreliable_messages_never_cost_a_slow_reader_its_link(void **state) {
    Pair *pair = *state;
    pair->server.may_write = 0;
    for (int i = 0; i < 1000; i++) say(&pair->server, 'u', SEND_UNRELIABLY);
    run_turns(pair, 2);
    pair->server.may_write = SIZE_MAX;
    run_turns(pair, 1);
    assert_int_equal(pair->server.closings, 0);
    assert_int_equal(pair->client.heard.size, WEBSOCKET_UNRELIABLE_BACKLOG / 1004 + 1);
}

static void a_reader_too_far_behind_is_lost(void **state) {
    Pair *pair = *state;
    pair->server.may_write = 0;
    int sent = 0;
    for (; !websocket_is_over(pair->server.websocket) && sent < 1000; sent++) {
        say(&pair->server, 'r', SEND_RELIABLY);
        run_turns(pair, 1);
    }
    assert_int_equal(sent, WEBSOCKET_BACKLOG_MAX / 1004 + 1);
    assert_int_equal(pair->server.closings, 1);
    assert_int_equal(pair->server.reason, REASON_LOST);
}

static void a_server_reads_only_so_much_in_a_turn(void **state) {
    Pair *pair = *state;
    for (int i = 0; i < 20; i++) say(&pair->client, 'r', SEND_RELIABLY);
    run_turns(pair, 1);
    assert_int_equal(pair->server.heard.size, 2);
    run_turns(pair, 9);
    assert_int_equal(pair->server.heard.size, 20);
}

static void closing_delivers_what_was_sent_and_then_the_reason(void **state) {
    Pair *pair = *state;
    pair->server.may_write = 100;
    say(&pair->server, 'r', SEND_RELIABLY);
    websocket_close(pair->server.websocket, REASON_KICKED);
    say(&pair->client, 'r', SEND_RELIABLY);
    run_turns(pair, 12);
    assert_string_equal(buffer_text(&pair->client.heard), "r");
    assert_int_equal(pair->client.reason, REASON_KICKED);
    assert_int_equal(pair->server.heard.size + pair->server.closings, 0);
    assert_true(websocket_is_over(pair->client.websocket) && websocket_is_over(pair->server.websocket));
}

static void an_unanswered_goodbye_waits_two_seconds(void **state) {
    Pair *pair = *state;
    pair->client.may_write = 0;
    run_turns(pair, 1);
    websocket_close(pair->server.websocket, REASON_KICKED);
    run_turns(pair, 119);
    assert_false(websocket_is_over(pair->server.websocket));
    run_turns(pair, 1);
    assert_true(websocket_is_over(pair->server.websocket));
}

#define WITH_PAIR(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_PAIR(a_slow_reader_gets_the_newest_snapshot_and_every_reliable_message),
        WITH_PAIR(unreliable_messages_never_cost_a_slow_reader_its_link),
        WITH_PAIR(a_reader_too_far_behind_is_lost),
        WITH_PAIR(a_server_reads_only_so_much_in_a_turn),
        WITH_PAIR(closing_delivers_what_was_sent_and_then_the_reason),
        WITH_PAIR(an_unanswered_goodbye_waits_two_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
