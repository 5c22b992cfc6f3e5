#include "client/play/arcade.h"

#include "shared/level/generate/generate.h"

static void next_level(Arcade *arcade, Entrant entrant) {
    LevelOrigin origin = {
        .source = SOURCE_RANDOM, .mode = MODE_CLIMB, .length = LENGTH_LONG, .seed = rng_next(&arcade->seeds)};
    Level *level = level_generate(origin.mode, origin.length, origin.seed);
    arcade->carried_score = arcade_score(arcade);
    solo_run_free(&arcade->run);
    arcade->run = solo_run_start(stage_create(level, &origin, RULES_CLASSIC, TIME_LIMIT_MAX), &entrant, 0);
    arcade->level++;
    arcade->state = ARCADE_READY;
}

Arcade arcade_start(const Entrant *entrant, uint64_t seed) {
    Arcade arcade = {.seeds = {seed}, .high_score_row = NOT_A_HIGH_SCORE};
    next_level(&arcade, *entrant);
    return arcade;
}

void arcade_free(Arcade *arcade) {
    solo_run_free(&arcade->run);
}

void arcade_press(Arcade *arcade) {
    if (arcade->state == ARCADE_READY || arcade->state == ARCADE_PAUSED)
        arcade->state = ARCADE_RUNNING;
    else if (arcade->state == ARCADE_LEVEL_END)
        next_level(arcade, arcade->run.entrant);
}

void arcade_pause(Arcade *arcade) {
    if (arcade->state == ARCADE_RUNNING) arcade->state = ARCADE_PAUSED;
}

bool arcade_advance(Arcade *arcade, uint64_t frame_us, Steer *steer, void *context) {
    if (arcade->state != ARCADE_RUNNING) return false;
    solo_run_advance(&arcade->run, frame_us, steer, context);
    if (arcade->run.actor.world.status == STATUS_FINISHED) arcade->state = ARCADE_LEVEL_END;
    return arcade->state == ARCADE_RUNNING && solo_run_is_over(&arcade->run);
}

bool arcade_end(Arcade *arcade, HighScores *table) {
    if (arcade->state == ARCADE_GAME_OVER) return false;
    arcade->state = ARCADE_GAME_OVER;
    arcade->high_score_row = high_scores_add(table, arcade_score(arcade));
    return arcade->high_score_row != NOT_A_HIGH_SCORE;
}

uint32_t arcade_score(const Arcade *arcade) {
    return arcade->carried_score + arcade->run.actor.world.score;
}
