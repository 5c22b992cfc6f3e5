#include "server/hub/sight.h"

#include <stdlib.h>

enum {
    SIGHT = 16 * UNIT,        /* Past the edge of any screen, with room to move until the packs next form. */
    SIGHTINGS_AT_A_TIME = 20, /* Near racers and a turn of the rota together: about 90 bytes. */
    SNAPSHOTS_PER_FORMING = 2 * SNAPSHOTS_PER_ROTA,
};

typedef struct {
    int seat;
    Fixed measure;
} Ranked;

static int compare_ranked(const void *first, const void *second) {
    const Ranked *a = first, *b = second;
    return a->measure != b->measure ? (a->measure > b->measure) - (a->measure < b->measure)
                                    : a->seat - b->seat;
}

static Fixed distance_to_pack(const Race *race, int seat, const Ranked pack[], int size) {
    Point at = race->seats[seat].world.at;
    Fixed least = INT32_MAX;
    for (int i = 0; i < size; i++) {
        Point member = race->seats[pack[i].seat].world.at;
        least = min_i32(least, max_i32(abs(at.x - member.x), abs(at.y - member.y)));
    }
    return least;
}

static SeatSet distant_from_pack(const Race *race, const Ranked pack[], int size, int near_max) {
    Ranked others[RACERS_MAX];
    SeatSet members = 0, distant = 0;
    int count = 0;
    for (int i = 0; i < size; i++) members |= (SeatSet)1 << pack[i].seat;
    for (int seat = 0; seat < race->seat_count; seat++) {
        if (seat_set_has(members, seat)) continue;
        bool gone = race->seats[seat].absent || race->seats[seat].quit;
        others[count++] = (Ranked){seat, gone ? INT32_MAX : distance_to_pack(race, seat, pack, size)};
    }
    qsort(others, (size_t)count, sizeof *others, compare_ranked);
    for (int i = 0; i < count; i++)
        if (size + i >= near_max || others[i].measure > SIGHT) distant |= (SeatSet)1 << others[i].seat;
    return distant;
}

static void form_packs(Race *race) {
    Ranked order[RACERS_MAX];
    int near_max = SIGHTINGS_AT_A_TIME - race->seat_count / SNAPSHOTS_PER_ROTA, pack_max = near_max / 2;
    for (int seat = 0; seat < race->seat_count; seat++) {
        const World *world = &race->seats[seat].world;
        order[seat] = (Ranked){seat, level_progress(race->stage->level, world->at)};
    }
    qsort(order, (size_t)race->seat_count, sizeof *order, compare_ranked);
    /* A small room is one pack however it spreads, since it has few bytes to save. */
    Fixed spread_max = race->seat_count <= pack_max ? INT32_MAX : SIGHT;
    for (int first = 0, size; first < race->seat_count; first += size) {
        size = min_i32(pack_max, race->seat_count - first);
        while (order[first + size - 1].measure - order[first].measure > spread_max) size--;
        SeatSet distant = distant_from_pack(race, order + first, size, near_max);
        for (int i = 0; i < size; i++) race->seats[order[first + i].seat].distant = distant;
    }
}

static SeatSet distant_from_player(const Race *race, const Player *player) {
    if (!race || player->protocol < PROTOCOL_2) return 0;
    const Pulse *pulse = &player->pulse;
    bool watches = pulse->race_number == race->number && pulse->watched_seat < race->seat_count;
    if (player->seat && (!watches || race_is_running(race, player->seat))) return player->seat->distant;
    return race->seat_count > 0 ? race->seats[watches ? pulse->watched_seat : 0].distant : 0;
}

void sight_send_snapshots(Hub *hub, const Room *room) {
    Race *race = room->race;
    Snapshot snapshot = {.race_number = room->race_number, .phase = room->phase};
    if (race) {
        if (race->snapshot_count % SNAPSHOTS_PER_FORMING == 0) form_packs(race);
        snapshot.turn = race->snapshot_count++ % SNAPSHOTS_PER_ROTA;
        race_sight(race, &snapshot);
    }
    SeatSet distant[RACERS_MAX], served = 0;
    for (int i = 0; i < room->member_count; i++) distant[i] = distant_from_player(race, room->members[i]);
    for (int first = 0; first < room->member_count; first++) {
        if (seat_set_has(served, first)) continue;
        Protocol protocol = room->members[first]->protocol;
        snapshot.distant = distant[first];
        Bytes packet = message_encode(&hub->packet, protocol, MESSAGE_SNAPSHOT, &snapshot);
        for (int i = first; i < room->member_count; i++) {
            if (distant[i] != distant[first] || room->members[i]->protocol != protocol) continue;
            link_send(room->members[i]->link, packet, SEND_LATEST);
            served |= (SeatSet)1 << i;
        }
    }
}
