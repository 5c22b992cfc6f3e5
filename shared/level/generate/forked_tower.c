/* Generator 2 for climb: stretches of one character each, and every other one a fork. */
#include <stdlib.h>
#include <string.h>

#include "shared/level/generate/draft.h"
#include "shared/level/generate/stretches.h"

enum {
    TENTH = UNIT / 10,
    PLAIN_STOREYS = 4,
    FORK_STOREYS = 7,
    HARDEST = 100,
    LONG_TOWER = 200,
    /* From a piece of the quick way to the next: a little less than it throws the player. */
    PLATFORM_THROW = 48 * TENTH,
    SQUIRREL_THROW = 76 * TENTH,
    SPRING_THROW = 104 * TENTH,
    FIRST_THROW = 40 * TENTH,
};

typedef struct {
    Level *level;
    Rng *rng;
    Draft *draft;
    Fixed y;        /* Of the last platform of the safe way. */
    int difficulty; /* From 0 to HARDEST. */
    bool mirrored, leaves_out;
} Mason;

static void add(const Mason *mason, ObjectKind kind, Object object) {
    Error error;
    if (!mason->leaves_out && !level_add_object(mason->level, kind, object, &error))
        abort(); /* Our own bug. */
}

static bool dares(const Mason *mason) {
    return rng_between(mason->rng, 20, 80) < mason->difficulty;
}

static Fixed lane_x(const Mason *mason, const Lane *lane, int number) {
    int sway = 2 + mason->difficulty / 20;
    int tenths = (lane->path[(size_t)number % strlen(lane->path)] - '0') * 10;
    tenths = clamp_i32(tenths + rng_between(mason->rng, -sway, sway), 10, 90);
    return (mason->mirrored ? 100 - tenths : tenths) * TENTH;
}

/* Returns how far above it the next piece of a quick way may be. */
static Fixed add_piece(const Mason *mason, const Lane *lane, int number, Point at) {
    char piece = lane->pieces[(size_t)number % strlen(lane->pieces)];
    if (piece >= 'a') piece = (char)(dares(mason) ? piece - 'a' + 'A' : PIECE_PLAIN);
    Object object = {.x = at.x, .y = at.y};
    if (piece == PIECE_SQUIRREL || piece == PIECE_SPRING) {
        add(mason, piece == PIECE_SPRING ? OBJECT_SPRING : OBJECT_SQUIRREL, object);
        return piece == PIECE_SPRING ? SPRING_THROW : SQUIRREL_THROW;
    }
    object.moving = piece == PIECE_MOVING;
    object.crumbles = piece == PIECE_BRITTLE ? 1 : piece == PIECE_WORN ? 2 : 0;
    object.blinks = piece == PIECE_BLINKING ? (uint8_t)rng_between(mason->rng, 1, BLINK_BEATS) : 0;
    add(mason, OBJECT_PLATFORM, object);
    if (piece != PIECE_SPRUNG) return PLATFORM_THROW;
    add(mason, OBJECT_SPRING, (Object){.x = at.x, .y = at.y + 4 * TENTH});
    return SPRING_THROW;
}

static void add_safe_way(Mason *mason, const Stretch *stretch, int storeys) {
    for (int i = 0; i < storeys; i++) {
        mason->y += (stretch->gap + rng_between(mason->rng, 0, 2) + mason->difficulty / 30) * TENTH;
        Point at = {lane_x(mason, &stretch->safe, i), mason->y};
        add_piece(mason, &stretch->safe, i, at);
        if (rng_percent(mason->rng, (uint32_t)(stretch->squirrels * mason->difficulty / HARDEST)))
            add(mason, OBJECT_SQUIRREL,
                (Object){.x = rng_between(mason->rng, 1, 9) * UNIT, .y = at.y + 24 * TENTH});
        else if (rng_percent(mason->rng, stretch->quick.path ? 15 : 40))
            add(mason, OBJECT_COIN, (Object){.x = at.x, .y = at.y + 20 * TENTH});
    }
}

/* A coin over each piece shows the way. */
static void add_quick_way(Mason mason, const Lane *lane, Fixed bottom) {
    mason.leaves_out = mason.draft->safe_ways_only;
    Point at = {0, bottom + FIRST_THROW};
    for (int i = 0; at.y < mason.y; i++) {
        at.x = lane_x(&mason, lane, i);
        Fixed throw = add_piece(&mason, lane, i, at);
        if (throw != SQUIRREL_THROW) add(&mason, OBJECT_COIN, (Object){.x = at.x, .y = at.y + 16 * TENTH});
        at.y += throw;
    }
}

static void add_stretch(Mason *mason, int kind, int storeys, int height) {
    const Stretch *stretch = &STRETCHES[kind];
    Fixed bottom = mason->y;
    mason->difficulty = min_i32(bottom / UNIT * HARDEST * 5 / 4 / height, HARDEST);
    mason->mirrored = rng_percent(mason->rng, 50);
    add_safe_way(mason, stretch, storeys);
    if (stretch->quick.path) add_quick_way(*mason, &stretch->quick, bottom);
}

Level *draft_tower(int height, Rng *rng, Draft *draft) {
    Mason mason = {level_create_tower(), rng, draft, .y = UNIT / 4};
    int count = height < LONG_TOWER ? 2 : 4;
    Repertoire plain = repertoire_choose(rng, count, 0, PLAIN_STRETCHES);
    Repertoire forks = repertoire_choose(rng, count, PLAIN_STRETCHES, STRETCH_COUNT);
    draft->kind_count = STRETCH_COUNT;
    add(&mason, OBJECT_PLATFORM, (Object){.x = TOWER_WIDTH / 2, .y = mason.y});
    add_stretch(&mason, repertoire_next(&plain, draft), PLAIN_STOREYS / 2, height);
    while (mason.y < (height - 25) * UNIT) {
        add_stretch(&mason, repertoire_next(&forks, draft), FORK_STOREYS, height);
        add_stretch(&mason, repertoire_next(&plain, draft), PLAIN_STOREYS, height);
    }
    mason.level->tower.castle = (Point){TOWER_WIDTH / 2, mason.y + FIRST_THROW};
    return mason.level;
}
