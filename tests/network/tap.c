#include "protocol/seal/sealer.h"
#include "tests/network/net.h"
#include "tests/unit/check.h"

static Client *client_of(const Transport *sealer) {
    return (Client *)(void *)((char *)sealer->kind - offsetof(Client, tap.kind));
}

static void send_past_hook(Link *link, Bytes message, Delivery delivery) {
    Client *client = client_of(link->transport);
    if (message_kind(message) != MESSAGE_HELLO || !client->tap.last_used) client->tap.last_used = link;
    if (!client->on_send || client->on_send(client, message))
        client->tap.sealer_kind->send(link, message, delivery);
}

static void close_link(Link *link, Reason reason) {
    Tap *tap = &client_of(link->transport)->tap;
    if (tap->last_used == link) tap->last_used = NULL;
    tap->sealer_kind->close(link, reason);
}

static void report_past_hook(void *context, const LinkEvent *event) {
    Client *client = context;
    if (event->kind == LINK_CLOSED && client->tap.last_used == event->link) client->tap.last_used = NULL;
    if (event->kind != LINK_MESSAGE || !client->on_receive || client->on_receive(client, event->message))
        client->tap.handler(client->tap.context, event);
}

static void receive(Transport *sealer, uint64_t now_us, LinkHandler *handler, void *context) {
    Client *client = client_of(sealer);
    Tap *tap = &client->tap;
    tap->handler = handler;
    tap->context = context;
    if (tap->handed.size > 0)
        handler(context, &(LinkEvent){.kind = LINK_MESSAGE, .link = tap->last_used, .message = tap->handed});
    else
        tap->sealer_kind->receive(sealer, now_us, report_past_hook, client);
}

void tap_open(Client *client) {
    Tap *tap = &client->tap;
    tap->sealer = sealer_for_client(&client->transport);
    tap->sealer_kind = tap->sealer->kind;
    tap->kind = *tap->sealer_kind;
    tap->kind.send = send_past_hook;
    tap->kind.close = close_link;
    tap->kind.receive = receive;
    tap->sealer->kind = &tap->kind;
}

void client_inject_bytes(Client *client, Bytes message) {
    assert_true(message.size > 0);
    if (client->tap.last_used) client->tap.sealer_kind->send(client->tap.last_used, message, SEND_UNRELIABLY);
}

void client_inject(Client *client, MessageKind kind, void *message) {
    Buffer packet = {0};
    client_inject_bytes(client, message_encode(&packet, session_protocol(client->session), kind, message));
    buffer_free(&packet);
}

void client_hand(Client *client, MessageKind kind, void *message) {
    Buffer packet = {0};
    client->tap.handed = message_encode(&packet, session_protocol(client->session), kind, message);
    assert_true(client->tap.handed.size > 0 && client->tap.last_used);
    sessions_receive(client->tap.sealer, client_clock(client));
    client->tap.handed = (Bytes){0};
    buffer_free(&packet);
}
