/* A room as its members see it, house bots and all. */
#include <sodium.h>
#include <stdio.h>

#include "server/hub/room.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { VIEW_INTERVAL_MS = 200 };

int room_bot_count(const Room *room, int players) {
    return min_i32(room->settings.bots, room->capacity - players);
}

Entrant room_bot(const Room *room, int number) {
    static const char *const names[] = {"Pogo",   "Biscuit", "Tumble", "Clover", "Zigzag", "Noodle",
                                        "Pebble", "Fidget",  "Waffle", "Comet",  "Button", "Tofu",
                                        "Sprout", "Marble",  "Jinx",   "Doodle"};
    Entrant bot = {.character = (uint8_t)(number + 1), .bot = true};
    /* Nobody holds the secret half of such a key, so nobody can take the bot's seat. */
    crypto_generichash(bot.key.bytes, KEY_SIZE,
                       (const uint8_t *)(uint64_t[]){room->bot_seed, (uint64_t)number}, 2 * sizeof(uint64_t),
                       NULL, 0);
    const char *name = names[(size_t)number % COUNT_OF(names)];
    int lap = number / (int)COUNT_OF(names) + 1;
    snprintf(bot.name, sizeof bot.name, lap > 1 ? "%s %d" : "%s", name, lap);
    for (int i = 0; i < room->member_count; i++)
        if (text_same_word(room->members[i]->entrant.name, bot.name))
            snprintf(bot.name, sizeof bot.name, "%s %d (bot)", name, lap);
    return bot;
}

void room_publish(Hub *hub, Room *room) {
    if (!room->view_changed || (room->view_sent_ms && hub->now.ms < room->view_sent_ms + VIEW_INTERVAL_MS))
        return;
    RoomView view = {.is_private = room->is_private,
                     .race_number = room->race_number,
                     .phase = room->phase,
                     .capacity = room->capacity,
                     .min_players = min_i32(hub->settings.min_players, room->capacity),
                     .starting = room->start_at_ms > hub->now.ms,
                     .settings = room->settings};
    TEXT_COPY(view.name, room->name);
    if (view.starting) view.starts_in_ms = (uint32_t)(room->start_at_ms - hub->now.ms);
    const Player *host = room_host(room);
    for (int i = 0; i < room->member_count; i++) {
        const Player *player = room->members[i];
        view.members[view.member_count++] =
            (Member){player->entrant, player == host, player->ready, player->away, false};
    }
    for (int i = 0; i < room_bot_count(room, room->member_count); i++)
        view.members[view.member_count++] =
            (Member){.entrant = room_bot(room, i), .ready = true, .house = true};

    room_post_fields(room, DOCUMENT_ROOM, room_view_serialize, &view);
    room->view_changed = false;
    room->view_sent_ms = hub->now.ms;
}
