#include "server/hub/cup.h"

/* A newcomer to a full table takes the last row, if that has no points. */
static CupEntry *entry_for(Cup *cup, const Entrant *entrant) {
    for (int i = 0; i < cup->count; i++)
        if (player_key_equal(&cup->entries[i].entrant.key, &entrant->key)) return &cup->entries[i];
    if (cup->count == RACERS_MAX && cup->entries[RACERS_MAX - 1].points > 0) return NULL;
    if (cup->count < RACERS_MAX) cup->count++;
    cup->entries[cup->count - 1] = (CupEntry){0};
    return &cup->entries[cup->count - 1];
}

/* An insertion sort, which leaves equals in the order that they had. */
static void rank(Cup *cup) {
    CupEntry *entries = cup->entries;
    for (int i = 1; i < cup->count; i++) {
        CupEntry moving = entries[i];
        int at = i;
        for (; at > 0 && entries[at - 1].points < moving.points; at--) entries[at] = entries[at - 1];
        entries[at] = moving;
    }
    for (int i = 0; i < cup->count; i++)
        entries[i].place =
            i > 0 && entries[i].points == entries[i - 1].points ? entries[i - 1].place : (uint32_t)i + 1;
}

void cup_add_race(Results *results) {
    Cup *cup = &results->cup;
    for (int i = 0; i < cup->count; i++) cup->entries[i].gained = 0;
    for (const Result *result = results->results; result < results->results + results->count; result++) {
        CupEntry *entry = entry_for(cup, &result->entrant);
        if (!entry) continue;
        entry->entrant = result->entrant;
        entry->gained = standings_cup_points(&result->outcome);
        entry->points += entry->gained;
    }
    cup->races_run++;
    rank(cup);
}
