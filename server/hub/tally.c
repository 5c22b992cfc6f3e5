#include "server/hub/tally.h"

#include <string.h>

#include "server/hub/player.h"
#include "shared/base/memory.h"

static TallyEntry *find_entry(Tally *tally, const PlayerKey *key) {
    for (int i = 0; tally && i < tally->count; i++)
        if (player_key_equal(&tally->entries[i].entrant.key, key)) return &tally->entries[i];
    return NULL;
}

const Entrant *tally_recall(const Room *room, const PlayerKey *key) {
    const TallyEntry *entry = find_entry(room->tally, key);
    return entry ? &entry->entrant : NULL;
}

void tally_post(Player *player) {
    Tally *tally = player->room->tally;
    if (player->protocol < PROTOCOL_2) return;
    /* An empty one replaces that of the room that it came from. */
    player_post(player, DOCUMENT_TALLY,
                document_from_fields(player->protocol, tally_serialize, tally ? tally : &(Tally){0}));
}

static void post_to_all(const Room *room) {
    Document *document = document_from_fields(PROTOCOL_2, tally_serialize, room->tally);
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i]->protocol >= PROTOCOL_2)
            outbox_post(&room->members[i]->outbox, DOCUMENT_TALLY, document);
    document_release(document);
}

static bool is_in_results(const Results *results, const PlayerKey *key) {
    for (int i = 0; i < results->count; i++)
        if (player_key_equal(&results->results[i].entrant.key, key)) return true;
    return false;
}

/* A newcomer to a full table takes the lowest row of anyone who was not in this race. */
static TallyEntry *new_entry(Tally *tally, const Results *results) {
    if (tally->count < RACERS_MAX) return &tally->entries[tally->count++];
    TallyEntry *entry = &tally->entries[RACERS_MAX - 1];
    while (entry > tally->entries && is_in_results(results, &entry->entrant.key)) entry--;
    *entry = (TallyEntry){0};
    return entry;
}

static bool beats(const TallyEntry *a, const TallyEntry *b) {
    return a->points != b->points ? a->points > b->points : a->wins > b->wins;
}

/* An insertion sort, which leaves equals in the order that they had. */
static void rank(Tally *tally) {
    TallyEntry *entries = tally->entries;
    for (int i = 1; i < tally->count; i++) {
        TallyEntry moving = entries[i];
        int at = i;
        for (; at > 0 && beats(&moving, &entries[at - 1]); at--) entries[at] = entries[at - 1];
        entries[at] = moving;
    }
    for (int i = 0; i < tally->count; i++)
        entries[i].place =
            i > 0 && !beats(&entries[i - 1], &entries[i]) ? entries[i - 1].place : (uint32_t)i + 1;
}

/* A smaller team's points are scaled up to the size of the largest, so that numbers alone win nothing. */
static void score_teams(Tally *tally, const Results *results) {
    uint32_t points[1 + TEAMS_MAX] = {0}, sizes[1 + TEAMS_MAX] = {0}, largest = 0;
    for (const Result *result = results->results; result < results->results + results->count; result++) {
        points[result->entrant.team] += standings_cup_points(&result->outcome);
        largest = max_u32(largest, ++sizes[result->entrant.team]);
    }
    for (int team = 1; team <= tally->team_count; team++) {
        TeamScore *score = &tally->teams[team - 1];
        score->gained = sizes[team] ? (points[team] * largest + sizes[team] / 2) / sizes[team] : 0;
        score->points += score->gained;
    }
}

void tally_add_race(Room *room, const Results *results) {
    if (!room->tally) room->tally = NEW(Tally);
    Tally *tally = room->tally;
    for (const Result *result = results->results; result < results->results + results->count; result++) {
        TallyEntry *entry = find_entry(tally, &result->entrant.key);
        if (!entry) entry = new_entry(tally, results);
        entry->entrant = result->entrant;
        entry->points += standings_cup_points(&result->outcome);
        entry->wins += result->outcome.place == 1 && result->outcome.finish_tick;
        entry->races++;
    }
    tally->races++;
    tally->team_count = room->teams;
    score_teams(tally, results);
    rank(tally);
    post_to_all(room);
}

void tally_clear(Room *room) {
    if (!room->tally || room->tally->races == 0) return;
    memset(room->tally, 0, sizeof *room->tally);
    post_to_all(room);
}

void tally_forget_teams(Room *room) {
    Tally *tally = room->tally;
    if (!tally || tally->team_count == 0) return;
    tally->team_count = 0;
    memset(tally->teams, 0, sizeof tally->teams);
    for (int i = 0; i < tally->count; i++) tally->entries[i].entrant.team = 0;
    post_to_all(room);
}
