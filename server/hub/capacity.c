#include "server/hub/capacity.h"

enum { KEPT_ROOMS_PER_ADDRESS = 8 };

static void count_one(Headcount *count, const Player *asker, const Entrant *entrant, Ip ip) {
    if (player_key_equal(&entrant->key, &asker->entrant.key)) return;
    count->everyone++;
    count->household += ip_equal(ip_household(ip), ip_household(asker->from.ip));
}

Headcount capacity_count_others(const Hub *hub, const Player *player) {
    Headcount count = {0};
    for (int i = 0; i < hub->room_count; i++) {
        const Room *room = hub->rooms[i];
        for (int member = 0; member < room->member_count; member++)
            count_one(&count, player, &room->members[member]->entrant, room->members[member]->from.ip);
        for (int number = 0; room->race && number < room->race->seat_count; number++) {
            const Seat *seat = &room->race->seats[number];
            if (!seat->player && seat_is_kept(seat)) count_one(&count, player, &seat->entrant, seat->ip);
        }
    }
    return count;
}

void capacity_keep_room(Hub *hub, Room *room, Ip ip) {
    room->kept_until_ms = hub->now.ms + REJOIN_MS_MAX;
    room->kept_for = ip_household(ip);
    Room *oldest = room;
    int kept = 0;
    for (int i = 0; i < hub->room_count; i++) {
        Room *other = hub->rooms[i];
        if (other->kept_until_ms <= hub->now.ms || !ip_equal(other->kept_for, room->kept_for)) continue;
        kept++;
        if (other->kept_until_ms < oldest->kept_until_ms) oldest = other;
    }
    if (hub->settings.max_per_address && kept > KEPT_ROOMS_PER_ADDRESS) oldest->kept_until_ms = 0;
}

bool capacity_has_too_many_rooms(const Hub *hub) {
    return hub->room_count > 2 * hub->settings.max_players;
}
