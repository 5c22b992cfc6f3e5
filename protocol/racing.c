#include "protocol/racing.h"

#include "protocol/message.h"
#include "shared/world/run.h"
#include "shared/world/tape.h"

const char *const PHASE_NAMES[] = {"lobby", "loading", "countdown", "racing", "results", NULL};

enum {
    TICK_BITS = 20,
    CLOCK_BIAS = 1024,
    GRAINS_MAX = 4400 * 64,
    DEPTH_BIAS = 8 * UNIT, /* Lets a height a little below 0 be written without a sign. */
    SPAN_BYTES_MAX = 520,  /* With its message's other fields, 548 at most. */
};

_Static_assert(TIME_LIMIT_MAX * 3 / 2 + CLOCK_BIAS < 1 << TICK_BITS, "ticks must fit their fields");

Pose pose_of(const World *world) {
    if (world->status != STATUS_RUNNING) return world->status == STATUS_DEAD ? POSE_DEAD : POSE_FINISHED;
    if (world->state == STATE_HIT) return POSE_HIT;
    if (world->state == STATE_JUMP || world->state == STATE_FALL)
        return world->velocity.y > 0 ? POSE_RISE : POSE_FALL;
    if (world->velocity.y < RUN_LEDGE_GRACE_SPEED) return POSE_FALL; /* Walked off a ledge. */
    return world->state == STATE_WALK ? POSE_WALK : POSE_IDLE;
}

Sighting sighting_of(const World *world) {
    uint32_t respawns = world->deaths - (world->status == STATUS_DEAD);
    return (Sighting){world->tick,     world->at,    pose_of(world),   world->facing_right,
                      world->rush > 0, respawns & 1, party_aura(world)};
}

void input_span_fill(InputSpan *span, const Buffer *tape, uint32_t first_tick, uint32_t last_tick) {
    uint32_t wanted = last_tick >= first_tick ? min_u32(last_tick - first_tick + 1, INPUT_BATCH_MAX) : 0;
    uint32_t size = 0, run = 0;
    span->first_tick = first_tick;
    for (span->count = 0; span->count < wanted && size < SPAN_BYTES_MAX; span->count++) {
        uint8_t input = span->packed[span->count] = tape->data[first_tick - 1 + span->count];
        run = span->count > 0 && input == span->packed[span->count - 1] ? run + 1 : 1;
        size += run <= 2 || run == 128; /* The input's byte, then each byte of the run's length. */
        size += run == 1 && input & INPUT_ITEM;
    }
}

void input_span_apply(const InputSpan *span, Buffer *tape, uint32_t last_tick) {
    uint32_t next = (uint32_t)tape->size + 1, end = min_u32(span->first_tick + span->count, last_tick + 1);
    if (span->first_tick <= next && next < end)
        buffer_append(tape, span->packed + (next - span->first_tick), end - next);
}

static void input_span_serialize(Wire *wire, InputSpan *span) {
    span->first_tick = wire_bits(wire, "first tick", span->first_tick, TICK_BITS);
    span->count = wire_varint(wire, "count", span->count, INPUT_BATCH_MAX);
    if (wire_check(wire, "first tick", span->first_tick > 0))
        inputs_serialize(wire, span->packed, span->count);
}

void input_batch_serialize(Wire *wire, void *record) {
    InputBatch *batch = record;
    batch->race_number = (uint16_t)wire_bits(wire, "race number", batch->race_number, 16);
    batch->epoch = (uint8_t)wire_bits(wire, "epoch", batch->epoch, 8);
    batch->hash = (uint16_t)wire_bits(wire, "hash", batch->hash, 12);
    input_span_serialize(wire, &batch->inputs);
}

static uint32_t to_grains(Fixed length) {
    return length <= 0 ? 0 : ((uint32_t)length + POSITION_GRAIN / 2) / POSITION_GRAIN;
}

static unsigned bits_for(uint32_t value) {
    unsigned bits = 0;
    while (value >> bits) bits++;
    return bits;
}

/* Most Worlds trail the clock by a few ticks, so the lag says first how wide it is. */
static uint32_t lag_serialize(Wire *wire, uint32_t lag, uint32_t max) {
    static const unsigned widths[] = {3, 7, 12, TICK_BITS};
    unsigned tier = 0;
    while (tier < 3 && lag >> widths[tier]) tier++;
    tier = wire_bits(wire, "lag width", tier, 2);
    return wire_up_to(wire, "lag", lag, widths[tier], max);
}

static void sighting_serialize(Wire *wire, Sighting *racer, uint32_t clock, unsigned x_bits,
                               unsigned y_bits) {
    racer->tick = clock - lag_serialize(wire, clock - racer->tick, clock);
    uint32_t x = wire_up_to(wire, "x", to_grains(racer->at.x), x_bits, GRAINS_MAX);
    uint32_t y = wire_up_to(wire, "y", to_grains(racer->at.y + DEPTH_BIAS), y_bits, GRAINS_MAX);
    if (wire_reading(wire))
        racer->at = (Point){(Fixed)x * POSITION_GRAIN, (Fixed)y * POSITION_GRAIN - DEPTH_BIAS};
    racer->pose = wire_bits(wire, "pose", racer->pose, 3);
    racer->facing_right = wire_flag(wire, "facing", racer->facing_right);
    racer->rushing = wire_flag(wire, "rushing", racer->rushing);
    racer->odd_life = wire_flag(wire, "life", racer->odd_life);
}

void snapshot_serialize(Wire *wire, void *record) {
    Snapshot *snapshot = record;
    uint32_t all_x = 0, all_y = 0, all_auras = 0;
    if (!wire_check(wire, "racers", snapshot->racer_count <= RACERS_MAX)) return;
    for (int i = 0; i < snapshot->racer_count; i++) {
        all_auras |= snapshot->racers[i].aura;
        all_x |= to_grains(snapshot->racers[i].at.x);
        all_y |= to_grains(snapshot->racers[i].at.y + DEPTH_BIAS);
    }
    snapshot->race_number = (uint16_t)wire_bits(wire, "race number", snapshot->race_number, 16);
    snapshot->phase = wire_up_to(wire, "phase", snapshot->phase, 3, PHASE_COUNT - 1);
    snapshot->clock =
        (int32_t)wire_bits(wire, "clock", (uint32_t)(snapshot->clock + CLOCK_BIAS), TICK_BITS) - CLOCK_BIAS;
    snapshot->racer_count = (int)wire_up_to(wire, "racers", (uint32_t)snapshot->racer_count, 7, RACERS_MAX);
    unsigned x_bits = wire_bits(wire, "x width", bits_for(all_x), 5);
    unsigned y_bits = wire_bits(wire, "y width", bits_for(all_y), 5);
    for (int i = 0; i < snapshot->racer_count; i++)
        sighting_serialize(wire, &snapshot->racers[i], (uint32_t)max_i32(snapshot->clock, 0), x_bits, y_bits);
    if (!wire_extends(wire, PROTOCOL_2, all_auras)) return;
    for (Sighting *racer = snapshot->racers; racer < snapshot->racers + snapshot->racer_count; racer++)
        racer->aura = wire_up_to(wire, "aura", racer->aura, 3, AURA_COUNT - 1);
}

void correction_serialize(Wire *wire, void *record) {
    Correction *correction = record;
    correction->race_number = (uint16_t)wire_bits(wire, "race number", correction->race_number, 16);
    correction->epoch = wire_varint(wire, "epoch", correction->epoch, UINT32_MAX);
    correction->corrections = wire_varint(wire, "corrections", correction->corrections, UINT32_MAX);
    correction->world = wire_blob(wire, "world", correction->world, sizeof(World));
}

void feed_serialize(Wire *wire, void *record) {
    Feed *feed = record;
    feed->race_number = (uint16_t)wire_bits(wire, "race number", feed->race_number, 16);
    feed->seat = (uint8_t)wire_up_to(wire, "seat", feed->seat, 8, RACERS_MAX - 1);
    input_span_serialize(wire, &feed->inputs);
}

void pulse_serialize(Wire *wire, void *record) {
    Pulse *pulse = record;
    pulse->stamp = (uint16_t)wire_bits(wire, "stamp", pulse->stamp, 16);
    pulse->race_number = (uint16_t)wire_bits(wire, "race number", pulse->race_number, 16);
    pulse->holds_level = wire_flag(wire, "holds level", pulse->holds_level);
    pulse->ready = wire_flag(wire, "ready", pulse->ready);
    if (wire_flag(wire, "watching", pulse->watched_seat != NO_SEAT)) {
        pulse->watched_seat =
            (uint8_t)wire_up_to(wire, "watched seat", pulse->watched_seat, 8, RACERS_MAX - 1);
        pulse->watched_ticks = wire_bits(wire, "watched ticks", pulse->watched_ticks, TICK_BITS);
    } else {
        pulse->watched_seat = NO_SEAT;
    }
    if (wire_extends(wire, PROTOCOL_2, pulse->pages))
        pulse->pages = wire_varint(wire, "pages", pulse->pages, TIME_LIMIT_MAX);
}

void echo_serialize(Wire *wire, void *record) {
    Echo *echo = record;
    echo->stamp = (uint16_t)wire_bits(wire, "stamp", echo->stamp, 16);
    echo->held_ms = (uint8_t)wire_bits(wire, "held", echo->held_ms, 8);
    echo->last_request = wire_varint(wire, "last request", echo->last_request, UINT32_MAX);
}
