#include "server/hub/crown.h"

#include "server/hub/player.h"
#include "server/hub/room.h"
#include "shared/language/language.h"

enum { CROWN_KEPT_MS = 5 * 60 * 1000 };

Player *room_host(const Room *room) {
    Player *longest_here = NULL;
    for (int i = 0; i < room->member_count; i++) {
        Player *member = room->members[i];
        if (member->entrant.bot) continue;
        if (player_key_equal(&member->entrant.key, &room->crown.owner)) return member;
        if (!longest_here) longest_here = member;
    }
    return longest_here;
}

bool crown_check_host(Hub *hub, const Player *player) {
    if (room_host(player->room) == player) return true;
    player_notify(hub, player, N_("Only the room's host can do that."));
    return false;
}

static void give(const Hub *hub, Room *room, const Player *owner) {
    room->crown = (Crown){owner->entrant.key, hub->now.ms + CROWN_KEPT_MS};
}

void crown_update(const Hub *hub, Room *room) {
    const Player *host = room_host(room);
    if (host && (hub->now.ms >= room->crown.kept_until_ms ||
                 player_key_equal(&host->entrant.key, &room->crown.owner)))
        give(hub, room, host);
}

void crown_hand_over(Hub *hub, const Player *host, const PlayerKey *key) {
    Room *room = host->room;
    const Player *heir = room_member(room, key);
    if (!heir || heir == host) return;
    if (heir->entrant.bot) {
        player_notify(hub, host, N_("A bot cannot host."));
        return;
    }
    give(hub, room, heir);
    room->view_changed = true;
    LOG(hub, "crown_passed", NUMBER("room", room->number), TEXT("name", heir->entrant.name));
}
