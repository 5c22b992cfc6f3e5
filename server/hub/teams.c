#include "server/hub/teams.h"

#include "server/hub/crown.h"
#include "server/hub/player.h"
#include "server/hub/room.h"
#include "server/hub/tally.h"
#include "shared/language/language.h"

static void count_one(Wardrobe *worn, const Entrant *entrant) {
    worn->colors[entrant->color]++;
    worn->teams[entrant->team]++;
    worn->characters[entrant->character % ENTRANT_CHARACTERS]++;
}

Wardrobe teams_count(const Room *room) {
    Wardrobe worn = {0};
    for (int i = 0; i < room->member_count; i++) count_one(&worn, &room->members[i]->entrant);
    for (int i = 0; room->race && i < room->race->seat_count; i++) {
        const Seat *seat = &room->race->seats[i];
        if (!seat->player && seat_is_kept(seat)) count_one(&worn, &seat->entrant);
    }
    return worn;
}

/* The first of the least, from `first` to `last`; 0 if there are none. */
static uint8_t least_worn(const int counts[], int first, int last) {
    int least = first;
    for (int i = first; i <= last; i++)
        if (counts[i] < counts[least]) least = i;
    return first <= last ? (uint8_t)least : 0;
}

void teams_dress_bot(const Room *room, Wardrobe *worn, Entrant *bot) {
    bot->character = least_worn(worn->characters, 0, ENTRANT_CHARACTERS - 1);
    bot->color = least_worn(worn->colors, 1, ENTRANT_COLORS);
    bot->team = least_worn(worn->teams, 1, room->teams);
    count_one(worn, bot);
}

void teams_admit(const Room *room, Player *player) {
    Wardrobe worn = teams_count(room);
    Entrant *entrant = &player->entrant;
    const Entrant *before = tally_recall(room, &entrant->key);
    entrant->color =
        before && !worn.colors[before->color] ? before->color : least_worn(worn.colors, 1, ENTRANT_COLORS);
    entrant->team = before && before->team ? before->team : least_worn(worn.teams, 1, room->teams);
}

void teams_update(Room *room) {
    if (room->race || room->teams == room->settings.programme.teams) return;
    room->teams = room->settings.programme.teams;
    for (int i = 0; i < room->member_count; i++)
        room->members[i]->entrant.team = room->teams ? (uint8_t)(i % room->teams + 1) : 0;
    tally_forget_teams(room);
    room->view_changed = true;
}

void teams_move(Hub *hub, const Player *asker, const PlayerKey *key, unsigned team) {
    Room *room = asker->room;
    Player *member = room_member(room, key);
    if (!member || team < 1 || team > (unsigned)room->teams) return;
    if (member != asker && !crown_check_host(hub, asker)) return;
    if (room->race) {
        player_notify(hub, asker, N_("The teams cannot change during a race."));
        return;
    }
    member->entrant.team = (uint8_t)team;
    room->view_changed = true;
}
