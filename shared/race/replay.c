#include "shared/race/replay.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/calendar.h"
#include "shared/base/memory.h"
#include "shared/world/effort.h"

#define MAGIC "HOPRPLAY"
enum { MAGIC_SIZE = sizeof MAGIC - 1, HEADER_SIZE = MAGIC_SIZE + 2 };

typedef struct {
    ReplayRacer *racer;
    uint32_t max_ticks;
} RacerRecord;

static ReplayRacer *append_racer(Replay *replay) {
    replay->racers = memory_resize(replay->racers, (size_t)replay->racer_count + 1, sizeof(ReplayRacer));
    return memset(&replay->racers[replay->racer_count++], 0, sizeof(ReplayRacer));
}

void replay_add_racer(Replay *replay, const Entrant *entrant, const Outcome *outcome, const Tape *inputs) {
    *append_racer(replay) = (ReplayRacer){*entrant, *outcome, tape_copy(inputs)};
}

Replay replay_extract(const Replay *replay, int racer) {
    const ReplayRacer *chosen = &replay->racers[racer];
    Replay ghost = {.stage = stage_retain(replay->stage), .started_at = replay->started_at};
    replay_add_racer(&ghost, &chosen->entrant, &chosen->outcome, &chosen->inputs);
    ghost.racers[0].outcome.place = 1;
    return ghost;
}

void replay_free(Replay *replay) {
    for (int i = 0; i < replay->racer_count; i++) tape_free(&replay->racers[i].inputs);
    free(replay->racers);
    stage_release(replay->stage);
    *replay = (Replay){0};
}

uint32_t replay_ticks(const Replay *replay) {
    uint32_t ticks = 0;
    for (int i = 0; i < replay->racer_count; i++)
        ticks = max_u32(ticks, tape_ticks(&replay->racers[i].inputs));
    return ticks;
}

ReplayName replay_file_name(Bytes file, int64_t started_at, Mode mode) {
    ReplayName name;
    DigestText checksum = digest_text(digest_of(file));
    DateText date = text_of_date(started_at, DATE_FOR_FILES);
    snprintf(name.text, sizeof name.text, "%.15s-%s-%.12s" REPLAY_ENDING, date.text, MODE_NAMES[mode],
             checksum.text);
    return name;
}

static void racer_fields(Wire *wire, void *context) {
    RacerRecord *record = context;
    entrant_serialize(wire, &record->racer->entrant);
    outcome_serialize(wire, &record->racer->outcome);
    tape_serialize(wire, &record->racer->inputs, record->max_ticks);
}

static void race_serialize(Wire *wire, Replay *replay) {
    replay->started_at = (int64_t)wire_u64(wire, "start time", (uint64_t)replay->started_at);
    uint32_t count = wire_varint(wire, "racers", (uint32_t)replay->racer_count, RACERS_MAX);
    wire_check(wire, "racers", count > 0);
    wire_check(wire, "start time", replay->started_at >= 0 && replay->started_at < (int64_t)1 << 37);
    for (uint32_t i = 0; i < count && wire_ok(wire); i++) {
        RacerRecord record = {wire_reading(wire) ? append_racer(replay) : &replay->racers[i],
                              replay->stage->time_limit};
        wire_record(wire, "racer", racer_fields, &record);
    }
}

bool replay_encode(const Replay *replay, Buffer *out) {
    size_t start = out->size;
    buffer_append(out, MAGIC, MAGIC_SIZE);
    Wire wire = wire_writer(out);
    Replay fields = *replay;
    wire_bits(&wire, "format", REPLAY_FORMAT_VERSION, 16);
    stage_write(&wire, replay->stage);
    race_serialize(&wire, &fields);
    if (!wire_check(&wire, "size", out->size - start + DIGEST_SIZE <= FILE_SIZE_MAX)) {
        buffer_truncate(out, start);
        return false;
    }
    Digest checksum = digest_of((Bytes){out->data + start, out->size - start});
    buffer_append(out, checksum.bytes, DIGEST_SIZE);
    return true;
}

static bool check_envelope(Bytes bytes, Error *error) {
    if (bytes.size < MAGIC_SIZE || memcmp(bytes.data, MAGIC, MAGIC_SIZE) != 0)
        return fail(error, "not a Hoprace replay");
    if (bytes.size < HEADER_SIZE + DIGEST_SIZE) return fail(error, "the replay is cut short");
    int format = bytes.data[MAGIC_SIZE] | bytes.data[MAGIC_SIZE + 1] << 8;
    if (format > REPLAY_FORMAT_VERSION)
        return fail(error, "the replay is in format %d and this build reads format %d; update Hoprace",
                    format, REPLAY_FORMAT_VERSION);
    Digest checksum = digest_of((Bytes){bytes.data, bytes.size - DIGEST_SIZE});
    if (format == 0 || memcmp(checksum.bytes, bytes.data + bytes.size - DIGEST_SIZE, DIGEST_SIZE) != 0)
        return fail(error, "the replay's checksum is wrong: it was changed or cut short");
    return true;
}

bool replay_decode(Replay *replay, Bytes bytes, Error *error) {
    *replay = (Replay){0};
    if (!check_envelope(bytes, error)) return false;
    Wire wire = wire_reader((Bytes){bytes.data + HEADER_SIZE, bytes.size - HEADER_SIZE - DIGEST_SIZE});
    replay->stage = stage_read(&wire, error);
    if (!replay->stage) return fail(error, "cannot play the replay: %s", error->text);
    race_serialize(&wire, replay);
    if (wire_ok(&wire)) return true;
    replay_free(replay);
    return fail(error, "the replay is damaged: its %s is %s", wire.field, wire.cause);
}

bool replay_verify(const Replay *replay, Error *error) {
    const Stage *stage = replay->stage;
    Outcome outcomes[RACERS_MAX], *placed[RACERS_MAX];
    uint32_t end_tick = stage->time_limit;
    Effort effort = {0};
    for (int i = 0; i < replay->racer_count; i++) {
        const ReplayRacer *racer = &replay->racers[i];
        World world = world_start(stage->level, stage->rules);
        while (world.tick < tape_ticks(&racer->inputs)) {
            if (world_is_over(&world))
                return fail(error, "%s has inputs after their race was over", racer->entrant.name);
            effort_count(&effort, &world, stage->level);
            if (effort_is_excessive(&effort))
                return fail(error,
                            "checking it is past the limit of work: it spends too long among objects that "
                            "crowd at one height");
            world_step(&world, stage->level, tape_at(&racer->inputs, world.tick + 1));
        }
        outcomes[i] = outcome_of(&world);
        placed[i] = &outcomes[i];
        end_tick = min_u32(end_tick, standings_end_tick(outcomes[i].finish_tick, stage->time_limit));
    }
    if (replay_ticks(replay) > end_tick) return fail(error, "there are inputs after the race ended");
    standings_place(placed, replay->racer_count);
    for (int i = 0; i < replay->racer_count; i++) {
        const Outcome *recorded = &replay->racers[i].outcome;
        if (!outcome_equal(&outcomes[i], recorded))
            return fail(error,
                        "the inputs of %s do not give the recorded result: place %" PRIu32
                        ", finish tick %" PRIu32 " and score %" PRIu32 " against %" PRIu32 ", %" PRIu32
                        " and %" PRIu32,
                        replay->racers[i].entrant.name, outcomes[i].place, outcomes[i].finish_tick,
                        outcomes[i].score, recorded->place, recorded->finish_tick, recorded->score);
    }
    return true;
}
