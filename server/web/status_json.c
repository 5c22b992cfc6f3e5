#include "server/web/status_json.h"

#include <jansson.h>

static json_t *members_json(const Overview *overview, const RoomOverview *room) {
    json_t *members = json_array();
    for (int i = 0; i < overview->player_count; i++) {
        const PlayerOverview *player = &overview->players[i];
        if (player->room_number != room->number) continue;
        json_array_append_new(members, json_pack("{ss sb sb}", "name", player->entrant.name, "bot",
                                                 player->entrant.bot, "racing", player->racing));
    }
    return members;
}

static json_t *room_json(const Overview *overview, const RoomOverview *room) {
    /* clang-format off */
    return json_pack("{ss ss ss ss ss si si si si si so}",
                     "name", room->name,
                     "phase", PHASE_NAMES[room->phase],
                     "mode", MODE_NAMES[room->mode],
                     "rules", RULES_NAMES[room->rules],
                     "level", room->level.text,
                     "tick", (int)room->clock,
                     "players", room->players,
                     "max_players", room->capacity,
                     "bots", room->bots,
                     "cup", room->cup_races,
                     "members", members_json(overview, room));
    /* clang-format on */
}

static int append(const char *text, size_t size, void *out) {
    buffer_append(out, text, size);
    return 0;
}

void status_json_write(const Overview *overview, Buffer *out) {
    const ServerStatus *status = &overview->status;
    json_t *listed = json_array();
    for (int i = 0; i < overview->room_count; i++)
        if (room_is_listed(&overview->rooms[i]))
            json_array_append_new(listed, room_json(overview, &overview->rooms[i]));
    /* clang-format off */
    json_t *root = json_pack("{ss ss si si si si sb sb sb sI sI so}",
                             "name", status->name,
                             "version", status->version,
                             "port", (int)overview->endpoint.port,
                             "players", status->players,
                             "max_players", status->max_players,
                             "rooms", status->rooms,
                             "needs_password", status->needs_password,
                             "draining", overview->draining,
                             "saving", !overview->store.failing,
                             "uptime_seconds", (json_int_t)overview->uptime_seconds,
                             "races_finished", (json_int_t)overview->hub.races_finished,
                             "listed_rooms", listed);
    /* clang-format on */
    json_dump_callback(root, append, out, JSON_COMPACT);
    buffer_append_byte(out, '\n');
    json_decref(root);
}
