#include "protocol/evening.h"

#include "shared/world/tape.h"

static void level_fields(Wire *wire, void *record) {
    LevelOrigin *level = record;
    origin_serialize(wire, level);
    level->generator = wire_varint(wire, "generator", level->generator, GENERATOR_VERSION);
}

bool programme_equal(const Programme *a, const Programme *b) {
    if (a->pick != b->pick || a->one_mode != b->one_mode || a->teams != b->teams ||
        a->attack_minutes != b->attack_minutes || a->playlist.count != b->playlist.count)
        return false;
    for (int i = 0; i < a->playlist.count; i++)
        if (!origin_equal(&a->playlist.levels[i], &b->playlist.levels[i])) return false;
    return true;
}

void programme_serialize(Wire *wire, void *record) {
    Programme *programme = record;
    Playlist *playlist = &programme->playlist;
    programme->pick = wire_up_to(wire, "pick", programme->pick, 7, PICK_COUNT - 1);
    programme->one_mode = wire_flag(wire, "one mode", programme->one_mode);
    wire_count(wire, "teams", &programme->teams, TEAMS_MAX);
    wire_check(wire, "teams", programme->teams != 1);
    wire_count(wire, "attack minutes", &programme->attack_minutes, ATTACK_MINUTES_MAX);
    for (int i = 0, count = wire_count(wire, "playlist", &playlist->count, PLAYLIST_MAX); i < count; i++)
        wire_record(wire, "level", level_fields, &playlist->levels[i]);
    wire_check(wire, "playlist", programme->pick != PICK_PLAYLIST || playlist->count > 0);
}

void agenda_serialize(Wire *wire, void *record) {
    Agenda *agenda = record;
    agenda->held = wire_flag(wire, "held", agenda->held);
    agenda->can_repeat = wire_flag(wire, "can repeat", agenda->can_repeat);
    agenda->repeats = wire_flag(wire, "repeats", agenda->repeats);
    agenda->voting = wire_flag(wire, "voting", agenda->voting);
    wire_align(wire);
    wire_count(wire, "races", &agenda->races, UINT8_MAX);
    wire_count(wire, "race", &agenda->race, agenda->races);
    agenda->attack_ticks = wire_varint(wire, "attack ticks", agenda->attack_ticks, TIME_LIMIT_MAX);
    wire_record(wire, "level", level_fields, &agenda->level);
    for (int i = 0; agenda->voting && i < BALLOT_SIZE; i++)
        wire_record(wire, "candidate", level_fields, &agenda->ballot[i]);
}

void run_piece_serialize(Wire *wire, void *record) {
    RunPiece *piece = record;
    piece->first_tick = wire_varint(wire, "first tick", piece->first_tick, TIME_LIMIT_MAX);
    piece->count = wire_varint(wire, "inputs", piece->count, RUN_PIECE_TICKS);
    if (wire_ok(wire)) inputs_serialize(wire, piece->packed, piece->count);
}

static void tally_entry_fields(Wire *wire, void *record) {
    TallyEntry *entry = record;
    entrant_serialize(wire, &entry->entrant);
    entrant_serialize_colors(wire, &entry->entrant);
    entry->place = wire_varint(wire, "place", entry->place, RACERS_MAX);
    entry->points = wire_varint(wire, "points", entry->points, INT32_MAX);
    entry->wins = wire_varint(wire, "wins", entry->wins, INT32_MAX);
    entry->races = wire_varint(wire, "races", entry->races, INT32_MAX);
}

void tally_serialize(Wire *wire, void *record) {
    Tally *tally = record;
    tally->races = wire_varint(wire, "races", tally->races, INT32_MAX);
    for (int i = 0, count = wire_count(wire, "entries", &tally->count, RACERS_MAX); i < count; i++)
        wire_record(wire, "entry", tally_entry_fields, &tally->entries[i]);
    for (int i = 0, count = wire_count(wire, "teams", &tally->team_count, TEAMS_MAX); i < count; i++) {
        TeamScore *team = &tally->teams[i];
        team->points = wire_varint(wire, "team points", team->points, INT32_MAX);
        team->gained = wire_varint(wire, "team gained", team->gained, INT32_MAX);
    }
}
