/* Both ends of the seal, with a go-between who drops, alters, repeats and invents packets. Whatever comes out
 * under a seal must be what the other end put in. */
#include "protocol/link/loopback.h"
#include "protocol/message.h"
#include "protocol/seal/sealer.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/script.h"

#define SECRET "\x0e a secret"

typedef struct {
    Transport *sealer;
    Link *link;
    Transport *far_transport; /* The go-between's side of the way to this end. */
    Link *far_link;
    Buffer last_sent;
} End;

static bool allow(void *context, Ip peer) {
    (void)context, (void)peer;
    return true;
}

static void follow_link(Link **link, const LinkEvent *event) {
    if (event->kind != LINK_MESSAGE) *link = event->kind == LINK_OPENED ? event->link : NULL;
}

static void hear_as_end(void *context, const LinkEvent *event) {
    follow_link(&((End *)context)->link, event);
    if (event->kind == LINK_MESSAGE && event->link->seal && message_kind(event->message) != MESSAGE_HELLO)
        REQUIRE(bytes_equal(event->message, bytes_of_text(SECRET)));
}

static void hear_as_go_between(void *context, const LinkEvent *event) {
    End *end = context;
    follow_link(&end->far_link, event);
    if (event->kind != LINK_MESSAGE) return;
    buffer_truncate(&end->last_sent, 0);
    buffer_append(&end->last_sent, event->message.data, event->message.size);
}

static void settle(End ends[2]) {
    for (End *end = ends; end < ends + 2; end++) {
        transport_receive(end->sealer, 0, hear_as_end, end);
        transport_receive(end->far_transport, 0, hear_as_go_between, end);
    }
}

static void make_move(End ends[2], Bytes *script) {
    enum { GREET, TELL, PASS_ON, INVENT, MOVES };
    uint8_t choice = script_byte(script);
    End *end = &ends[choice & 1], *other = &ends[!(choice & 1)];
    Buffer packet = {0};
    switch ((choice >> 1) % MOVES) {
    case GREET:
        message_encode(&packet, PROTOCOL_1, MESSAGE_HELLO, &(Hello){PROTOCOL_1, PROTOCOL_VERSION});
        if (ends[0].link) link_send(ends[0].link, buffer_bytes(&packet), SEND_UNRELIABLY);
        break;
    case TELL:
        if (end->link)
            link_send(end->link, bytes_of_text(SECRET), choice & 128 ? SEND_RELIABLY : SEND_UNRELIABLY);
        break;
    case PASS_ON:
        buffer_append(&packet, end->last_sent.data, end->last_sent.size);
        script_tamper(script, &packet);
        if (other->far_link) link_send(other->far_link, buffer_bytes(&packet), SEND_UNRELIABLY);
        break;
    default:
        if (end->far_link) link_send(end->far_link, script_blob(script), SEND_UNRELIABLY);
    }
    buffer_free(&packet);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Identity identity = identity_from_seed((uint8_t[IDENTITY_SEED_SIZE]){1});
    Loopback near = loopback_create(), far = loopback_create();
    End ends[2] = {
        {.sealer = sealer_for_client(near.client), .far_transport = near.server},
        {.sealer = sealer_for_server(far.server, &identity, allow, NULL), .far_transport = far.client}};
    transport_dial(ends[0].sealer);
    transport_dial(far.client);
    Bytes script = {data, size < 512 ? size : 512};
    for (settle(ends); script.size > 0; settle(ends)) make_move(ends, &script);
    for (End *end = ends; end < ends + 2; end++) {
        transport_destroy(end->sealer);
        transport_destroy(end->far_transport);
        buffer_free(&end->last_sent);
    }
    transport_destroy(far.server);
    return 0;
}
