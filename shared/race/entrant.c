#include "shared/race/entrant.h"

#include <string.h>

bool player_key_equal(const PlayerKey *a, const PlayerKey *b) {
    return memcmp(a->bytes, b->bytes, KEY_SIZE) == 0;
}

void entrant_serialize(Wire *wire, Entrant *entrant) {
    wire_array(wire, "key", entrant->key.bytes, KEY_SIZE);
    WIRE_TEXT(wire, "name", entrant->name);
    entrant->character = (uint8_t)wire_bits(wire, "character", entrant->character, 8);
    entrant->bot = wire_flag(wire, "bot", entrant->bot);
    wire_align(wire);
}

void entrant_serialize_colors(Wire *wire, Entrant *entrant) {
    entrant->color = (uint8_t)wire_up_to(wire, "color", entrant->color, 5, ENTRANT_COLORS);
    entrant->team = (uint8_t)wire_up_to(wire, "team", entrant->team, 3, TEAMS_MAX);
}
