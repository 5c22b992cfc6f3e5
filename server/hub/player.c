#include "server/hub/player.h"

#include <stdarg.h>
#include <stdio.h>

#include "server/hub/delivery.h"
#include "server/hub/mail.h"
#include "server/hub/needs.h"
#include "server/hub/room.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

Player *player_with_id(const Hub *hub, uint64_t id) {
    for (int i = 0; i < hub->player_count; i++)
        if (hub->players[i]->id == id) return hub->players[i];
    return NULL;
}

Player *player_with_key(const Hub *hub, const PlayerKey *key) {
    for (int i = 0; i < hub->player_count; i++)
        if (hub->players[i]->room && player_key_equal(&hub->players[i]->entrant.key, key))
            return hub->players[i];
    return NULL;
}

void player_set_language(Player *player, const char *code) {
    player->language = (Language)max_i32(language_find(code), LANGUAGE_ENGLISH);
}

static void send_message(Hub *hub, const Player *player, MessageKind kind, void *message, Delivery delivery) {
    link_send(player->link, message_encode(&hub->packet, player->protocol, kind, message), delivery);
}

void player_send(Hub *hub, const Player *player, MessageKind kind, void *message) {
    send_message(hub, player, kind, message, SEND_UNRELIABLY);
}

void player_tell(Hub *hub, const Player *player, ChatLine *line) {
    send_message(hub, player, MESSAGE_CHAT, line, SEND_RELIABLY);
}

void player_notify(Hub *hub, const Player *player, const char *format, ...) {
    ChatLine notice = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.text, sizeof notice.text, translate(player->language, format), arguments);
    va_end(arguments);
    player_tell(hub, player, &notice);
}

void player_post(Player *player, DocumentKind kind, Document *document) {
    outbox_post(&player->outbox, kind, document);
    document_release(document);
}

static void send_correction(Hub *hub, const Player *player, const Race *race) {
    Seat *seat = player->seat;
    Buffer world = {0};
    Wire wire = wire_writer(&world);
    world_serialize(&wire, &seat->world, race->stage->level);
    if (wire_ok(&wire))
        player_send(hub, player, MESSAGE_CORRECTION,
                    &(Correction){race->number, seat->epoch, seat->corrections, buffer_bytes(&world)});
    buffer_free(&world);
    seat->correction_due = false;
}

static void send_feed(Hub *hub, const Player *player, const Race *race) {
    const Pulse *pulse = &player->pulse;
    if (pulse->race_number != race->number || pulse->watched_seat >= race->seat_count) return;
    const Seat *watched = &race->seats[pulse->watched_seat];
    if (pulse->watched_ticks >= watched->world.tick) return;
    Feed feed = {.race_number = race->number, .seat = pulse->watched_seat};
    input_span_fill(&feed.inputs, &watched->tape.packed, pulse->watched_ticks + 1, watched->world.tick);
    player_send(hub, player, MESSAGE_FEED, &feed);
}

void player_flush(Hub *hub, Player *player) {
    const Race *race = player->room->race;
    if (player->echo_due) {
        uint64_t held_ms = hub->now.ms - player->pulsed_at_ms;
        player_send(hub, player, MESSAGE_ECHO,
                    &(Echo){player->pulse.stamp, held_ms < UINT8_MAX ? (uint8_t)held_ms : UINT8_MAX,
                            player->last_request});
        player->echo_due = false;
    }
    if (race && player->seat && player->seat->correction_due) send_correction(hub, player, race);
    if (race && needs_allow_stage(player, race->stage)) send_feed(hub, player, race);
    if (race) mail_send(hub, player, race);
    for (Chunk chunk; outbox_next(&player->outbox, hub->now.ms, &chunk);)
        player_send(hub, player, MESSAGE_CHUNK, &chunk);
}

void player_forget(Hub *hub, Player *player, Reason reason) {
    if (player->room) {
        LOG(hub, "player_left", NUMBER("player", player->id), TEXT("name", player->entrant.name),
            NUMBER("room", player->room->number), TEXT("reason", reason_name(reason)));
        room_remove(hub, player, reason == REASON_LEFT || reason == REASON_KICKED || reason == REASON_BANNED);
    }
    int at = hub->player_count - 1;
    while (hub->players[at] != player) at--;
    hub->players[at] = hub->players[--hub->player_count];
    delivery_destroy(player->delivery);
    outbox_free(&player->outbox);
    buffer_free(&player->waiting_requests);
    free(player);
}

void player_dismiss(Hub *hub, Player *player, Reason reason, const char *text) {
    if (reason != REASON_LOST) {
        Refusal refusal = {(uint8_t)reason, PROTOCOL_VERSION_OLDEST, PROTOCOL_VERSION, ""};
        TEXT_COPY(refusal.text, text && *text ? text : reason_text(reason));
        /* One copy to be quick, and one to be sure. */
        send_message(hub, player, MESSAGE_REFUSAL, &refusal, SEND_UNRELIABLY);
        send_message(hub, player, MESSAGE_REFUSAL, &refusal, SEND_RELIABLY);
    }
    link_close(player->link, reason);
    player_forget(hub, player, reason);
}
