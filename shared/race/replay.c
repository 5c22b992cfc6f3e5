#include "shared/race/replay.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/calendar.h"
#include "shared/base/memory.h"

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
    ReplayRacer *racer = append_racer(replay);
    *racer = (ReplayRacer){.entrant = *entrant, .outcome = *outcome, .inputs = tape_copy(inputs)};
    if (replay->stage->rules != RULES_PARTY) tape_drop_items(&racer->inputs, 0);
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
    mail_free(&replay->mail);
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

static void mail_serialize(Wire *wire, Replay *replay) {
    Mail *mail = &replay->mail;
    uint64_t seats_taken = 0;
    mail->salt = wire_bits(wire, "salt", mail->salt, 32);
    wire_check(wire, "seats", wire_count(wire, "seats", &mail->seat_count, RACERS_MAX) > 0);
    for (ReplayRacer *racer = replay->racers; racer < replay->racers + replay->racer_count; racer++) {
        uint64_t seat = (uint64_t)1 << wire_count(wire, "seat", &racer->seat, mail->seat_count - 1);
        if (!wire_check(wire, "seat", !(seats_taken & seat))) return;
        seats_taken |= seat;
    }
    mail->page_count = wire_varint(wire, "pages", mail->page_count, replay->stage->time_limit / PAGE_TICKS);
    /* Memory follows what the file holds, not what it claims: no letter is shorter than half a byte. */
    bool fits =
        !wire_reading(wire) || (size_t)mail->page_count * (size_t)mail->seat_count <= 2 * wire->in.size;
    if (!wire_check(wire, "mail", fits && mail_horizon(mail) >= replay_ticks(replay)) || !mail->page_count)
        return;
    mail_open_page(mail, mail->page_count);
    pages_serialize(wire, mail_open_page(mail, 1), mail->seat_count, mail->page_count);
}

static int format_for(const Stage *stage) {
    return stage->rules == RULES_PARTY ? REPLAY_FORMAT_VERSION : 1;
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
    if (replay->stage->rules == RULES_PARTY && wire_ok(wire)) mail_serialize(wire, replay);
}

bool replay_encode(const Replay *replay, Buffer *out) {
    size_t start = out->size;
    buffer_append(out, MAGIC, MAGIC_SIZE);
    Wire wire = wire_writer(out);
    Replay fields = *replay;
    wire_bits(&wire, "format", (uint32_t)format_for(replay->stage), 16);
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
    wire_check(&wire, "format", bytes.data[MAGIC_SIZE] >= format_for(replay->stage));
    race_serialize(&wire, replay);
    if (wire_ok(&wire)) return true;
    replay_free(replay);
    return fail(error, "the replay is damaged: its %s is %s", wire.field, wire.cause);
}
