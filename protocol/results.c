#include "protocol/results.h"

#include "protocol/lobby.h"
#include "protocol/message.h"

static void entrant_fields(Wire *wire, void *entrant) {
    entrant_serialize(wire, entrant);
}

bool lineup_serialize(Wire *wire, Lineup *lineup, Error *error) {
    lineup->race_number = (uint16_t)wire_bits(wire, "race number", lineup->race_number, 16);
    if (wire_reading(wire))
        lineup->stage = stage_read(wire, error);
    else
        stage_write(wire, lineup->stage);
    if (!lineup->stage) return false;
    lineup->cup_race = (int)wire_varint(wire, "cup race", (uint32_t)lineup->cup_race, CUP_RACES_MAX);
    lineup->cup_races = (int)wire_varint(wire, "cup races", (uint32_t)lineup->cup_races, CUP_RACES_MAX);
    for (int i = 0, count = wire_count(wire, "racers", &lineup->racer_count, RACERS_MAX); i < count; i++)
        wire_record(wire, "racer", entrant_fields, &lineup->racers[i]);
    if (lineup->stage->rules == RULES_PARTY) lineup->salt = wire_bits(wire, "salt", lineup->salt, 32);
    return wire_check(wire, "racers", lineup->racer_count > 0) ||
           fail(error, "its %s is %s", wire->field, wire->cause);
}

static void result_fields(Wire *wire, void *record) {
    Result *result = record;
    entrant_serialize(wire, &result->entrant);
    outcome_serialize(wire, &result->outcome);
    result->corrections = wire_varint(wire, "corrections", result->corrections, INT32_MAX);
    result->quit = wire_flag(wire, "quit", result->quit);
    if (wire_extends(wire, PROTOCOL_2, result->entrant.color))
        entrant_serialize_colors(wire, &result->entrant);
}

static void cup_entry_fields(Wire *wire, void *record) {
    CupEntry *entry = record;
    entrant_serialize(wire, &entry->entrant);
    entry->place = wire_varint(wire, "place", entry->place, RACERS_MAX);
    entry->points = wire_varint(wire, "points", entry->points, INT32_MAX);
    entry->gained = wire_varint(wire, "gained", entry->gained, INT32_MAX);
    if (wire_extends(wire, PROTOCOL_2, entry->entrant.color)) entrant_serialize_colors(wire, &entry->entrant);
}

void results_serialize(Wire *wire, void *record) {
    Results *results = record;
    Cup *cup = &results->cup;
    results->race_number = (uint16_t)wire_bits(wire, "race number", results->race_number, 16);
    results->saved = wire_up_to(wire, "saved", results->saved, 8, SAVE_STATES - 1);
    for (int i = 0, count = wire_count(wire, "results", &results->count, RACERS_MAX); i < count; i++)
        wire_record(wire, "result", result_fields, &results->results[i]);
    cup->races = (int)wire_varint(wire, "cup races", (uint32_t)cup->races, CUP_RACES_MAX);
    cup->races_run = (int)wire_varint(wire, "cup races run", (uint32_t)cup->races_run, (uint32_t)cup->races);
    for (int i = 0, count = wire_count(wire, "cup entries", &cup->count, RACERS_MAX); i < count; i++)
        wire_record(wire, "cup entry", cup_entry_fields, &cup->entries[i]);
}
