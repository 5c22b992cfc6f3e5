/* Who a player is. The key is their identity; the rest is how they are shown. */
#pragma once

#include "shared/base/unicode.h"
#include "shared/base/wire.h"

enum { KEY_SIZE = 32, ENTRANT_COLORS = 16, TEAMS_MAX = 4 };
enum { ENTRANT_CHARACTERS = 8 }; /* How many the game has. */

/* The public half of an Ed25519 key. */
typedef struct {
    uint8_t bytes[KEY_SIZE];
} PlayerKey;

typedef struct {
    PlayerKey key;
    char name[NAME_SIZE];
    uint8_t character; /* Any value: a client shows it modulo the characters it has. */
    bool bot;
    uint8_t color, team; /* From 1, as a room gave them; 0 for none. */
} Entrant;

bool player_key_equal(const PlayerKey *a, const PlayerKey *b);
void entrant_serialize(Wire *wire, Entrant *entrant);
/* The colour and the team, which came later and so have their own place in each record. */
void entrant_serialize_colors(Wire *wire, Entrant *entrant);
