#include "server/hub/evening.h"

#include "server/hub/agenda.h"
#include "server/hub/chat.h"
#include "server/hub/crown.h"
#include "server/hub/host_commands.h"
#include "server/hub/player.h"
#include "server/hub/stages.h"
#include "server/hub/tally.h"
#include "server/hub/teams.h"
#include "server/hub/vote.h"
#include "shared/language/language.h"

static void clear_tally(Hub *hub, const Player *host) {
    if (!host->room->tally || host->room->tally->races == 0) return;
    tally_clear(host->room);
    chat_announce(hub, host->room, N_("%s began the tally anew."), host->entrant.name);
}

static void serve_host(Hub *hub, Player *host, const Request *request) {
    /* One that an outage has delayed must not hit another race. */
    bool timely = request->race_number == host->room->race_number;
    if (!crown_check_host(hub, host)) return;
    if (request->kind == REQUEST_HOLD) host_hold(hub, host, request->value);
    if (request->kind == REQUEST_START && timely) host_start_now(hub, host);
    if (request->kind == REQUEST_ABORT && timely) host_abort(hub, host);
    if (request->kind == REQUEST_CROWN) crown_hand_over(hub, host, &request->key);
    if (request->kind == REQUEST_CLEAR_TALLY) clear_tally(hub, host);
}

void evening_serve(Hub *hub, Player *player, const Request *request) {
    switch (request->kind) {
    case REQUEST_HOLD:
    case REQUEST_START:
    case REQUEST_ABORT:
    case REQUEST_CROWN:
    case REQUEST_CLEAR_TALLY: serve_host(hub, player, request); break;
    case REQUEST_AGAIN: agenda_wish_again(player, request->value); break;
    case REQUEST_VOTE: vote_cast(player, request->value); break;
    case REQUEST_TEAM: teams_move(hub, player, &request->key, request->value); break;
    default: break;
    }
}

bool evening_check_settings(Hub *hub, const Player *host, RoomSettings *settings) {
    const RoomSettings *now = &host->room->settings;
    Programme *programme = &settings->programme;
    if (host->protocol < PROTOCOL_2) { /* It keeps what it cannot see, unless that would hide its choice. */
        *programme = now->programme;
        LevelOrigin kept = settings->level;
        kept.generator = now->level.generator;
        if (origin_equal(&kept, &now->level))
            settings->level = kept;
        else
            programme->pick = PICK_SETTINGS;
    }
    if (programme->attack_minutes && settings->rules == RULES_PARTY) {
        player_notify(hub, host, N_("A time attack cannot have party rules."));
        return false;
    }
    for (int i = 0; programme->pick == PICK_PLAYLIST && i < programme->playlist.count; i++) {
        LevelOrigin *level = &programme->playlist.levels[i];
        if (level->source != SOURCE_FILE) continue;
        const Stage *hand_made = stages_find(hub, host->room, level->name);
        if (!hand_made) {
            player_notify(hub, host, N_("The server has no level called %s."), level->name);
            return false;
        }
        level->mode = hand_made->level->mode;
    }
    return true;
}

/* Tells a game of protocol 1 of whatever `now` adds to `known`. */
static void explain(Hub *hub, const Player *player, const Programme *known, const Programme *now) {
    if (player->protocol >= PROTOCOL_2) return;
    if (now->pick == PICK_PLAYLIST && known->pick != now->pick)
        player_notify(hub, player, "This room follows a playlist, which only a newer Hoprace shows.");
    if (now->pick == PICK_VOTE && known->pick != now->pick)
        player_notify(hub, player,
                      "This room votes on its levels. You race the winner; to vote, update Hoprace.");
    if (now->teams && !known->teams)
        player_notify(hub, player,
                      "This room races in teams. You score for one; to see them, update Hoprace.");
    if (now->attack_minutes && !known->attack_minutes)
        player_notify(hub, player,
                      "This room runs time attacks. Your one run counts, and the results come when the time "
                      "is up; to restart, update Hoprace.");
}

void evening_note_settings(Hub *hub, Room *room, const RoomSettings *settings) {
    const Programme *old = &room->settings.programme;
    if (settings->programme.pick != old->pick || settings->cup_races != room->settings.cup_races)
        room->playlist_turn = 0;
    if (settings->programme.pick != old->pick || !origin_equal(&settings->level, &room->settings.level))
        agenda_forget_wishes(room);
    for (int i = 0; i < room->member_count; i++) explain(hub, room->members[i], old, &settings->programme);
}

void evening_welcome(Hub *hub, Player *player) {
    Room *room = player->room;
    crown_update(hub, room);
    tally_post(player);
    explain(hub, player, &(Programme){0}, &room->settings.programme);
    if (room->held && player->protocol < PROTOCOL_2)
        player_notify(hub, player, "The host is holding the next race.");
}
