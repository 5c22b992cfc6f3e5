#include "server/store/race_record.h"

#include "shared/base/memory.h"

static size_t size_with_results(int count) {
    return sizeof(RaceRecord) + (size_t)count * sizeof(RaceResult);
}

RaceRecord *race_record_create(const Replay *replay, Bytes file, bool private_room) {
    RaceRecord *record = memory_new(1, size_with_results(replay->racer_count));
    record->board = board_of(replay->stage);
    record->mode = replay->stage->level->mode;
    record->title = origin_title(&replay->stage->origin);
    record->started_at = replay->started_at;
    record->private_room = private_room;
    record->uploaded = replay->stage->uploaded;
    buffer_append(&record->replay, file.data, file.size);
    record->result_count = replay->racer_count;
    for (int i = 0; i < replay->racer_count; i++)
        record->results[i] = (RaceResult){replay->racers[i].entrant, replay->racers[i].outcome};
    return record;
}

void race_record_destroy(RaceRecord *record) {
    buffer_free(&record->replay);
    free(record);
}

size_t race_record_size(const RaceRecord *record) {
    return size_with_results(record->result_count) + record->replay.capacity;
}
