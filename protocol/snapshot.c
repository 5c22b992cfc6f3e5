#include "protocol/snapshot.h"

#include "protocol/message.h"
#include "shared/world/run.h"

const char *const PHASE_NAMES[] = {"lobby", "loading", "countdown", "racing", "results", NULL};

enum {
    CLOCK_BIAS = 1024,
    LENGTH_MAX = 4400 * UNIT,
    DEPTH_BIAS = 8 * UNIT, /* Lets a height a little below 0 be written without a sign. */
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
    return (Sighting){.tick = world->tick,
                      .at = world->at,
                      .pose = pose_of(world),
                      .furthest = world->furthest,
                      .facing_right = world->facing_right,
                      .rushing = world->rush > 0,
                      .odd_life = respawns & 1,
                      .aura = party_aura(world)};
}

static uint32_t to_grains(Fixed length, uint32_t grain) {
    return length <= 0 ? 0 : ((uint32_t)length + grain / 2) / grain;
}

static unsigned bits_for(uint32_t value) {
    unsigned bits = 0;
    while (bits < 32 && value >> bits) bits++;
    return bits;
}

/* Most Worlds trail the clock by a few ticks, so the lag says first how wide it is. */
static void tick_serialize(Wire *wire, Sighting *racer, const Snapshot *snapshot) {
    static const unsigned widths[] = {3, 7, 12, TICK_BITS};
    uint32_t clock = (uint32_t)max_i32(snapshot->clock, 0), lag = clock - racer->tick;
    unsigned tier = 0;
    while (tier < 3 && lag >> widths[tier]) tier++;
    tier = wire_bits(wire, "lag width", tier, 2);
    racer->tick = clock - wire_up_to(wire, "lag", lag, widths[tier], clock);
}

/* --- Protocol 1: every racer, one after another. --- */

static void rows_serialize(Wire *wire, Snapshot *snapshot) {
    Sighting *end = snapshot->racers + snapshot->racer_count;
    uint32_t all_x = 0, all_y = 0, max = LENGTH_MAX / POSITION_GRAIN;
    for (const Sighting *racer = snapshot->racers; racer < end; racer++) {
        all_x |= to_grains(racer->at.x, POSITION_GRAIN);
        all_y |= to_grains(racer->at.y + DEPTH_BIAS, POSITION_GRAIN);
    }
    unsigned x_bits = wire_bits(wire, "x width", bits_for(all_x), 5);
    unsigned y_bits = wire_bits(wire, "y width", bits_for(all_y), 5);
    for (Sighting *racer = snapshot->racers; racer < end; racer++) {
        tick_serialize(wire, racer, snapshot);
        uint32_t x = wire_up_to(wire, "x", to_grains(racer->at.x, POSITION_GRAIN), x_bits, max);
        uint32_t y = wire_up_to(wire, "y", to_grains(racer->at.y + DEPTH_BIAS, POSITION_GRAIN), y_bits, max);
        if (wire_reading(wire))
            racer->at = (Point){(Fixed)x * POSITION_GRAIN, (Fixed)y * POSITION_GRAIN - DEPTH_BIAS};
        racer->pose = wire_bits(wire, "pose", racer->pose, 3);
        racer->facing_right = wire_flag(wire, "facing", racer->facing_right);
        racer->rushing = wire_flag(wire, "rushing", racer->rushing);
        racer->odd_life = wire_flag(wire, "life", racer->odd_life);
    }
}

/* --- Protocol 2: a field at a time, since racers who are together have much in common. --- */

typedef enum { BY_X, BY_Y, BY_POSE, BY_FURTHEST, BY_FACING, BY_RUSH, BY_LIFE, BY_AURA, COLUMNS } Column;

/* The least in whole units, then by how many grains each exceeds that. */
static void lengths_serialize(Wire *wire, const char *field, Fixed lengths[], int count, uint32_t grain) {
    uint32_t least = LENGTH_MAX / UNIT, all = 0, per_unit = UNIT / grain;
    for (int i = 0; i < count; i++) least = min_u32(least, to_grains(lengths[i], grain) / per_unit);
    least = wire_varint(wire, field, least, LENGTH_MAX / UNIT) * per_unit;
    for (int i = 0; i < count; i++) all |= to_grains(lengths[i], grain) - least;
    unsigned width = wire_bits(wire, field, bits_for(all), 5);
    for (int i = 0; i < count; i++) {
        uint32_t excess = to_grains(lengths[i], grain) - least;
        excess = wire_up_to(wire, field, excess, width, LENGTH_MAX / grain - least);
        lengths[i] = (Fixed)((least + excess) * grain);
    }
}

/* Once, if all have the same. */
static void traits_serialize(Wire *wire, const char *field, int32_t traits[], int count, uint32_t max) {
    bool alike = true;
    for (int i = 1; i < count; i++) alike &= traits[i] == traits[0];
    alike = wire_flag(wire, field, alike);
    for (int i = 0; i < count; i++)
        traits[i] = i > 0 && alike
                        ? traits[0]
                        : (int32_t)wire_up_to(wire, field, (uint32_t)traits[i], bits_for(max), max);
}

static void columns_serialize(Wire *wire, int32_t columns[COLUMNS][RACERS_MAX], int count, bool distant) {
    lengths_serialize(wire, "x", columns[BY_X], count, distant ? DISTANT_POSITION_GRAIN : POSITION_GRAIN);
    lengths_serialize(wire, "y", columns[BY_Y], count, distant ? DISTANT_POSITION_GRAIN : POSITION_GRAIN);
    traits_serialize(wire, "pose", columns[BY_POSE], count, POSE_GONE);
    if (distant) {
        lengths_serialize(wire, "furthest", columns[BY_FURTHEST], count, POSITION_GRAIN);
        return;
    }
    traits_serialize(wire, "facing", columns[BY_FACING], count, true);
    traits_serialize(wire, "rushing", columns[BY_RUSH], count, true);
    traits_serialize(wire, "life", columns[BY_LIFE], count, true);
    traits_serialize(wire, "aura", columns[BY_AURA], count, AURA_COUNT - 1);
}

static void table_serialize(Wire *wire, Snapshot *snapshot, bool distant) {
    int32_t columns[COLUMNS][RACERS_MAX];
    Sighting *rows[RACERS_MAX];
    int count = 0;
    for (int seat = 0; seat < snapshot->racer_count; seat++) {
        if (seat_set_has(snapshot->distant, seat) != distant || !snapshot_shows(snapshot, seat)) continue;
        Sighting *racer = rows[count] = &snapshot->racers[seat];
        tick_serialize(wire, racer, snapshot);
        const int32_t row[COLUMNS] = {racer->at.x,     racer->at.y + DEPTH_BIAS, (int32_t)racer->pose,
                                      racer->furthest, racer->facing_right,      racer->rushing,
                                      racer->odd_life, (int32_t)racer->aura};
        for (int column = 0; column < COLUMNS; column++) columns[column][count] = row[column];
        count++;
    }
    if (count > 0) columns_serialize(wire, columns, count, distant);
    for (int i = 0; i < count && wire_reading(wire); i++)
        *rows[i] = (Sighting){.tick = rows[i]->tick,
                              .at = {columns[BY_X][i], columns[BY_Y][i] - DEPTH_BIAS},
                              .pose = (Pose)columns[BY_POSE][i],
                              .furthest = columns[BY_FURTHEST][i],
                              .facing_right = columns[BY_FACING][i],
                              .rushing = columns[BY_RUSH][i],
                              .odd_life = columns[BY_LIFE][i],
                              .aura = (Aura)columns[BY_AURA][i]};
}

static void tables_serialize(Wire *wire, Snapshot *snapshot) {
    if (wire_flag(wire, "some distant", snapshot->distant)) {
        unsigned low = (unsigned)min_i32(snapshot->racer_count, 32),
                 high = (unsigned)snapshot->racer_count - low;
        SeatSet first = wire_bits(wire, "distant", (uint32_t)snapshot->distant, low);
        snapshot->distant =
            first | (SeatSet)wire_bits(wire, "distant", (uint32_t)(snapshot->distant >> 32), high) << 32;
        snapshot->turn = wire_bits(wire, "turn", snapshot->turn, bits_for(SNAPSHOTS_PER_ROTA - 1));
    }
    table_serialize(wire, snapshot, false);
    table_serialize(wire, snapshot, true);
}

void snapshot_serialize(Wire *wire, void *record) {
    Snapshot *snapshot = record;
    snapshot->race_number = (uint16_t)wire_bits(wire, "race number", snapshot->race_number, 16);
    snapshot->phase = wire_up_to(wire, "phase", snapshot->phase, 3, PHASE_COUNT - 1);
    uint32_t clock = (uint32_t)(snapshot->clock + CLOCK_BIAS);
    snapshot->clock = (int32_t)message_small_bits(wire, "clock", clock, 14, TICK_BITS) - CLOCK_BIAS;
    snapshot->racer_count = (int)wire_up_to(wire, "racers", (uint32_t)snapshot->racer_count, 7, RACERS_MAX);
    if (wire_ok(wire)) (wire->version < PROTOCOL_2 ? rows_serialize : tables_serialize)(wire, snapshot);
}
