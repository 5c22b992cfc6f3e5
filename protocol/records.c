#include "protocol/records.h"

#include "shared/race/standings.h"

Board board_of(const Stage *stage) {
    return (Board){stage->hash, stage->rules, stage->rules_version};
}

bool board_equal(const Board *a, const Board *b) {
    return digest_equal(a->level, b->level) && a->rules == b->rules && a->rules_version == b->rules_version;
}

void board_serialize(Wire *wire, Board *board) {
    wire_array(wire, "level hash", board->level.bytes, DIGEST_SIZE);
    board->rules = wire_up_to(wire, "rules", board->rules, 8, RULES_COUNT - 1);
    board->rules_version = wire_bits(wire, "rules version", board->rules_version, 16);
}

static void record_fields(Wire *wire, void *context) {
    Record *record = context;
    entrant_serialize(wire, &record->entrant);
    record->rank = wire_varint(wire, "rank", record->rank, INT32_MAX);
    record->finish_tick = wire_varint(wire, "finish tick", record->finish_tick, TIME_LIMIT_MAX);
    record->score = wire_varint(wire, "score", record->score, INT32_MAX);
    record->deaths = wire_varint(wire, "deaths", record->deaths, TIME_LIMIT_MAX);
    record->set_at = (int64_t)wire_u64(wire, "set at", (uint64_t)record->set_at);
}

void records_serialize(Wire *wire, void *record) {
    Records *records = record;
    board_serialize(wire, &records->board);
    for (int i = 0, count = wire_count(wire, "records", &records->count, RECORDS_MAX); i < count; i++)
        wire_record(wire, "record", record_fields, &records->best[i]);
    records->has_own = wire_flag(wire, "has own", records->has_own);
    if (records->has_own) wire_record(wire, "own record", record_fields, &records->own);
    wire_align(wire);
    if (wire_reading(wire) ? wire_has_more(wire) : records->failed)
        records->failed = wire_flag(wire, "failed", records->failed);
}
