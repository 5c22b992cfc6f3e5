#include "tests/unit/replay/sample_race.h"

#include <stdio.h>

#include "shared/base/rng.h"
#include "shared/level/generate/generate.h"
#include "shared/pilot/pilot.h"

Replay sample_race(Mode mode, Length length, uint64_t seed, int racers) {
    LevelOrigin origin = {SOURCE_SEED, mode, length, seed, "", 1};
    Replay replay = {
        .stage = stage_create(level_generate(mode, length, seed), &origin, RULES_RACE, TIME_LIMIT_USUAL)};
    const Level *level = replay.stage->level;
    World worlds[RACERS_MAX];
    Pilot *pilots[RACERS_MAX];
    Rng rng = {seed};
    for (int i = 0; i < racers; i++) {
        Entrant entrant = {0};
        snprintf(entrant.name, sizeof entrant.name, "Racer %d", i + 1);
        for (int byte = 0; byte < KEY_SIZE; byte++) entrant.key.bytes[byte] = (uint8_t)rng_next(&rng);
        replay_add_racer(&replay, &entrant, &(Outcome){0}, &(Tape){0});
        worlds[i] = world_start(level, RULES_RACE);
        pilots[i] = pilot_create(level, (Skill)(i % SKILL_COUNT), rng_next(&rng));
    }
    for (uint32_t tick = 1, winner_tick = 0; tick <= standings_end_tick(winner_tick, TIME_LIMIT_USUAL);
         tick++) {
        for (int i = 0; i < racers; i++) {
            if (world_is_over(&worlds[i])) continue;
            Input input = pilot_steer(pilots[i], &worlds[i]);
            tape_append(&replay.racers[i].inputs, input, 1);
            if (world_step(&worlds[i], level, input).events & EVENT_FINISH && !winner_tick)
                winner_tick = tick;
        }
    }
    Outcome *outcomes[RACERS_MAX];
    for (int i = 0; i < racers; i++) {
        outcomes[i] = &replay.racers[i].outcome;
        *outcomes[i] = outcome_of(&worlds[i]);
        pilot_destroy(pilots[i]);
    }
    standings_place(outcomes, racers);
    return replay;
}
