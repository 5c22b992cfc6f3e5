/* What whoever runs the server can see of the hub, and do to it. */
#include "server/hub/chat.h"
#include "server/hub/finish.h"
#include "server/hub/player.h"
#include "shared/base/text.h"

static bool is_racing(const Player *player) {
    return player->seat && player->room->phase == PHASE_RACING &&
           race_is_running(player->room->race, player->seat);
}

ServerStatus hub_status(const Hub *hub) {
    ServerStatus status = {.oldest_protocol = PROTOCOL_VERSION_OLDEST,
                           .newest_protocol = PROTOCOL_VERSION,
                           .players = hub->joined_count,
                           .max_players = hub->settings.max_players,
                           .rooms = hub->room_count,
                           .needs_password = *hub->settings.password,
                           .version = HOPRACE_VERSION};
    TEXT_COPY(status.name, hub->settings.name);
    return status;
}

HubCounters hub_counters(const Hub *hub) {
    HubCounters counters = hub->counters;
    for (int i = 0; i < hub->player_count; i++) counters.racers += is_racing(hub->players[i]);
    return counters;
}

void hub_visit_rooms(const Hub *hub, void (*visit)(void *context, const HubRoom *room), void *context) {
    for (int i = 0; i < hub->room_count; i++) {
        const Room *room = hub->rooms[i];
        visit(context, &(HubRoom){.name = room->is_private ? NULL : room->name,
                                  .number = room->number,
                                  .phase = room->phase,
                                  .settings = room->settings,
                                  .stage = room->stage,
                                  .clock = room->race ? room->race->clock : 0,
                                  .players = room->member_count,
                                  .capacity = room->capacity});
    }
}

void hub_visit_players(const Hub *hub, void (*visit)(void *context, const HubPlayer *player), void *context) {
    for (int i = 0; i < hub->room_count; i++) {
        const Room *room = hub->rooms[i];
        for (int member = 0; member < room->member_count; member++) {
            const Player *player = room->members[member];
            visit(context,
                  &(HubPlayer){player->id, &player->entrant, player->from, room->number, is_racing(player)});
        }
    }
}

void hub_say(Hub *hub, const char *text) {
    char clean[CHAT_SIZE];
    unicode_clean(clean, CHAT_CHARACTERS, text);
    for (int i = 0; i < hub->room_count; i++) chat_announce(hub, hub->rooms[i], "%s", clean);
}

bool hub_kick(Hub *hub, uint64_t id, Reason reason, const char *text) {
    Player *player = player_with_id(hub, id);
    if (player) player_dismiss(hub, player, reason, text);
    return player != NULL;
}

void hub_drain(Hub *hub) {
    hub->draining = true;
}

bool hub_has_running_race(const Hub *hub) {
    for (int i = 0; i < hub->room_count; i++)
        if (hub->rooms[i]->race) return true;
    return false;
}

void hub_stop(Hub *hub) {
    hub_drain(hub);
    for (int i = 0; i < hub->room_count; i++)
        if (hub->rooms[i]->race) finish_race(hub, hub->rooms[i]);
    while (hub->player_count > 0) {
        Player *player = hub->players[hub->player_count - 1];
        if (player->room) player_flush(hub, player); /* One try at getting the results there. */
        player_dismiss(hub, player, REASON_STOPPING, NULL);
    }
}
