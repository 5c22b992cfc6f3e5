#include "server/hub/needs.h"

#include "server/hub/player.h"
#include "server/hub/stages.h"

static bool explain(const Hub *hub, const char *what, Error *why) {
    const BrowserLink *browser = &hub->browser_link;
    error_set(why, "this room plays %s, and your game is too old for that; update Hoprace", what);
    if (*browser->public_url) return fail(why, "%s, or play at %s", why->text, browser->public_url);
    if (browser->port)
        return fail(why, "%s, or open this server's port %u in a browser", why->text, browser->port);
    return false;
}

Protocol needs_stage_protocol(const Stage *stage) {
    return stage->rules == RULES_PARTY || stage->rules_version > 1 ? PROTOCOL_2 : PROTOCOL_1;
}

bool needs_allow_stage(const Player *player, const Stage *stage) {
    return player->protocol >= needs_stage_protocol(stage);
}

static bool is_too_new(const Hub *hub, const Room *room, const Player *player, const LevelOrigin *level) {
    const Stage *hand_made = level->source == SOURCE_FILE ? stages_find(hub, room, level->name) : NULL;
    return hand_made ? !needs_allow_stage(player, hand_made) : level->generator > 1;
}

bool needs_allow_settings(const Hub *hub, const Room *room, const Player *player,
                          const RoomSettings *settings, Error *why) {
    if (player->protocol >= PROTOCOL_2) return true;
    if (settings->rules == RULES_PARTY) return explain(hub, "party rules", why);
    const Programme *programme = &settings->programme;
    bool too_new = programme->pick == PICK_SETTINGS && is_too_new(hub, room, player, &settings->level);
    for (int i = 0; programme->pick == PICK_PLAYLIST && i < programme->playlist.count; i++)
        too_new |= is_too_new(hub, room, player, &programme->playlist.levels[i]);
    return !too_new || explain(hub, "a newer kind of level", why);
}

bool needs_allow_room(const Hub *hub, const Player *player, const Room *room, Error *why) {
    if (!needs_allow_settings(hub, room, player, &room->settings, why)) return false;
    return !room->race || needs_allow_stage(player, room->race->stage) ||
           !race_find_seat(room->race, &player->entrant.key) || explain(hub, "a newer kind of race", why);
}

Protocol needs_room_protocol(const Room *room) {
    Protocol oldest = PROTOCOL_VERSION;
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i]->protocol < oldest) oldest = room->members[i]->protocol;
    return oldest;
}

uint32_t needs_generator(const Room *room, const LevelOrigin *level) {
    return origin_pick_generator(level, needs_room_protocol(room) >= PROTOCOL_2 ? GENERATOR_VERSION : 1);
}

void needs_enforce(Hub *hub) {
    Error why;
    for (int i = hub->player_count - 1; i >= 0; i--) {
        Player *player = hub->players[i];
        if (player->room && !needs_allow_settings(hub, player->room, player, &player->room->settings, &why))
            player_dismiss(hub, player, REASON_VERSION, why.text);
    }
}
