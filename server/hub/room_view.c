/* A room as its members see it, house bots and all. */
#include <sodium.h>
#include <stdio.h>

#include "server/hub/agenda.h"
#include "server/hub/attack.h"
#include "server/hub/crown.h"
#include "server/hub/room.h"
#include "server/hub/teams.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { VIEW_INTERVAL_MS = 200 };

int room_bot_count(const Room *room, int players) {
    return min_i32(room->settings.bots, room->capacity - players);
}

static Entrant name_bot(const Room *room, int number) {
    static const char *const names[] = {"Pogo",   "Biscuit", "Tumble", "Clover", "Zigzag", "Noodle",
                                        "Pebble", "Fidget",  "Waffle", "Comet",  "Button", "Tofu",
                                        "Sprout", "Marble",  "Jinx",   "Doodle"};
    Entrant bot = {.bot = true};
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

void room_bots(const Room *room, Entrant bots[], int count) {
    Wardrobe worn = teams_count(room);
    for (int i = 0; i < count; i++) {
        bots[i] = name_bot(room, i);
        teams_dress_bot(room, &worn, &bots[i]);
    }
}

static void add_members(const Room *room, RoomView *view) {
    const Player *host = room_host(room);
    for (int i = 0; i < room->member_count; i++) {
        const Player *player = room->members[i];
        view->members[view->member_count++] =
            (Member){player->entrant, player == host, player->ready, player->away, .wish = player->wish};
    }
    Entrant bots[RACERS_MAX];
    int bot_count = room_bot_count(room, room->member_count);
    room_bots(room, bots, bot_count);
    for (int i = 0; i < bot_count; i++) {
        const Seat *seat = room->race ? race_find_seat(room->race, &bots[i].key) : NULL;
        view->members[view->member_count++] =
            (Member){.entrant = seat ? seat->entrant : bots[i], .ready = true, .house = true};
    }
    for (Member *member = view->members; member < view->members + view->member_count; member++)
        member->best_tick = attack_best_tick(room, &member->entrant.key);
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
                     .settings = room->settings,
                     .agenda = agenda_describe(hub, room)};
    TEXT_COPY(view.name, room->name);
    if (view.starting) view.starts_in_ms = (uint32_t)(room->start_at_ms - hub->now.ms);
    add_members(room, &view);
    room_post_fields(room, DOCUMENT_ROOM, room_view_serialize, &view);
    room->view_changed = false;
    room->view_sent_ms = hub->now.ms;
}
