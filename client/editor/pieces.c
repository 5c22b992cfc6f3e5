#include "client/editor/pieces.h"

#include "shared/base/memory.h"
#include "shared/language/language.h"

enum {
    SPRING_SINK = 100 * MILLI, /* So that a spring in the slot above a platform sits on it. */
    CRUMBLES_OFFERED = 5,
    NO_OBJECT = -1,
};

static const Piece TOWER_PIECES[] = {
    {N_("Platform"), PIECE_OBJECT, .object = OBJECT_PLATFORM},
    {N_("Moving platform"), PIECE_OBJECT, .object = OBJECT_PLATFORM, .traits = {.moving = true}},
    {N_("Crumbling platform"), PIECE_OBJECT, .object = OBJECT_PLATFORM, .traits = {.crumbles = 1}},
    {N_("Blinking platform"), PIECE_OBJECT, .object = OBJECT_PLATFORM, .traits = {.blinks = 1}},
    {N_("Spring"), PIECE_OBJECT, .object = OBJECT_SPRING},
    {N_("Squirrel"), PIECE_OBJECT, .object = OBJECT_SQUIRREL},
    {N_("Coin"), PIECE_OBJECT, .object = OBJECT_COIN},
    {N_("Castle"), .kind = PIECE_ANCHOR},
};

static const Piece COURSE_PIECES[] = {
    {N_("Ground"), .cell = CELL_BLOCK},
    {N_("One-way floor"), .cell = CELL_ONE_WAY},
    {N_("Spikes"), .cell = CELL_SPIKE},
    {N_("Coin"), .cell = CELL_COIN},
    {N_("Spring"), .cell = CELL_SPRING},
    {N_("Boost to the right"), .cell = CELL_STRIP_RIGHT},
    {N_("Boost to the left"), .cell = CELL_STRIP_LEFT},
    {N_("Checkpoint"), .cell = CELL_CHECKPOINT},
    {N_("Finish line"), .cell = CELL_FINISH},
    {N_("Starting point"), .kind = PIECE_ANCHOR},
};

Palette palette_of(Mode mode) {
    return mode == MODE_CLIMB ? (Palette){TOWER_PIECES, COUNT_OF(TOWER_PIECES)}
                              : (Palette){COURSE_PIECES, COUNT_OF(COURSE_PIECES)};
}

bool piece_trails(const Piece *piece) {
    return piece->kind == PIECE_CELL || (piece->kind == PIECE_OBJECT && piece->object == OBJECT_COIN);
}

static bool is_near(Point a, Point b, Fixed across, Fixed up) {
    return llabs((int64_t)a.x - b.x) <= across && llabs((int64_t)a.y - b.y) <= up;
}

/* The last of its kind whose picture covers the slot. */
static int object_over(const Blueprint *blueprint, ObjectKind kind, GridSlot slot) {
    static const Point reaches[OBJECT_KINDS] = {[OBJECT_PLATFORM] = {UNIT, UNIT / 4},
                                                [OBJECT_SPRING] = {UNIT / 2, UNIT / 4},
                                                [OBJECT_SQUIRREL] = {UNIT / 2, UNIT / 2},
                                                [OBJECT_COIN] = {UNIT / 2, UNIT / 2}};
    Point at = blueprint_slot_centre(blueprint, slot);
    for (int i = blueprint->object_counts[kind] - 1; i >= 0; i--) {
        const Object *object = &blueprint->objects[kind][i];
        if (is_near((Point){object->x, object->y}, at, reaches[kind].x, reaches[kind].y)) return i;
    }
    return NO_OBJECT;
}

/* Each use takes one trait to its next value, and at last off again. A plain platform takes them all off. */
static void change_platform(Blueprint *blueprint, Object *platform, Object traits) {
    if (traits.moving) {
        platform->moving = !platform->moving;
    } else if (traits.crumbles) {
        platform->crumbles = platform->crumbles < CRUMBLES_OFFERED ? platform->crumbles + 1 : 0;
    } else if (traits.blinks) {
        platform->blinks = (platform->blinks + 1) % (BLINK_BEATS + 1);
        blueprint->format = max_u32(blueprint->format, 2);
    } else {
        platform->moving = false;
        platform->crumbles = platform->blinks = 0;
    }
}

static bool place_object(const Piece *piece, Blueprint *blueprint, GridSlot slot) {
    int there = object_over(blueprint, piece->object, slot);
    if (there != NO_OBJECT) {
        if (piece->object == OBJECT_PLATFORM)
            change_platform(blueprint, &blueprint->objects[OBJECT_PLATFORM][there], piece->traits);
        return true;
    }
    Point at = blueprint_slot_centre(blueprint, slot);
    Object object = piece->traits;
    object.x = at.x;
    object.y = at.y - (piece->object == OBJECT_SPRING ? SPRING_SINK : 0);
    return blueprint_add_object(blueprint, piece->object, object);
}

bool piece_place(const Piece *piece, Blueprint *blueprint, GridSlot slot) {
    if (piece->kind == PIECE_CELL) return blueprint_set_cell(blueprint, slot, piece->cell);
    if (piece->kind == PIECE_OBJECT) return place_object(piece, blueprint, slot);
    Point at = blueprint_slot_centre(blueprint, slot);
    if (blueprint->mode == MODE_RUN) at = (Point){at.x - RUNNER_SIZE / 2, at.y - UNIT / 2};
    blueprint_set_anchor(blueprint, at);
    return true;
}

void piece_erase(Blueprint *blueprint, GridSlot slot) {
    if (blueprint->mode == MODE_RUN) blueprint_set_cell(blueprint, slot, CELL_EMPTY);
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        for (int number; (number = object_over(blueprint, kind, slot)) != NO_OBJECT;)
            blueprint_remove_object(blueprint, kind, number);
}

bool piece_find(const Blueprint *blueprint, GridSlot *slot) {
    if (blueprint->mode == MODE_RUN) return slot_equal(*slot, blueprint_anchor(blueprint));
    Point found = blueprint->castle;
    bool any = is_near(found, blueprint_slot_centre(blueprint, *slot), UNIT, UNIT);
    for (int kind = 0; kind < OBJECT_KINDS; kind++) {
        int number = object_over(blueprint, kind, *slot);
        if (number == NO_OBJECT) continue;
        found = (Point){blueprint->objects[kind][number].x, blueprint->objects[kind][number].y};
        any = true;
    }
    if (any) *slot = slots_clamp(blueprint_slots(blueprint), blueprint_slot_at(blueprint, found));
    return any;
}
