/* A race's seats, without a room around them. */
#include "server/hub/race.h"
#include "tests/unit/check.h"

enum { FLOOR = 240, COLUMNS = 40 };

/* A floor high above nothing, with a gap of this width under a ceiling too low for a jump. */
static Race *race_over_gap(int gap) {
    Level *level = level_create_course(COLUMNS, FLOOR + 10, &(Error){""});
    level->format = 2;
    level->start = (Point){UNIT / 2, (FLOOR + 1) * UNIT};
    for (int column = 0; column < COLUMNS; column++)
        level_set_cell(level, column, column >= 5 && column < 5 + gap ? FLOOR + 2 : FLOOR, CELL_BLOCK);
    for (int column = 5; column < 5 + gap; column++)
        for (int row = FLOOR + 3; row < FLOOR + 5; row++) level_set_cell(level, column, row, CELL_BLOCK);
    level_set_cell(level, COLUMNS - 2, FLOOR + 1, CELL_FINISH);
    assert_true(level_seal(level, &(Error){""}));
    Stage *stage = stage_create(level, &(LevelOrigin){.mode = MODE_RUN}, RULES_RACE, TIME_LIMIT_USUAL);
    Race *race = race_create(1, stage, TICKS_PER_SECOND, 1);
    race_add_seat(race, &(Entrant){0});
    return race;
}

TEST(a_level_cannot_make_a_house_bot_think_without_end) {
    enum { TICKS = 40 * TICKS_PER_SECOND };
    Race *race = race_over_gap(3);
    Seat *seat = race->seats;
    seat->pilot = pilot_create(race->stage->level, SKILL_HARD, 1);
    race_advance(race, TICKS);
    assert_int_equal(seat->world.tick, TICKS);
    assert_in_range(pilot_imagined_steps(seat->pilot), 30 * TICKS, 100 * TICKS); /* Unchecked, 400 a tick. */
    race_destroy(race);
}

TEST(a_quitter_whose_last_inputs_finish_has_a_place_throughout) {
    Race *race = race_over_gap(0);
    Seat *seat = race->seats;
    tape_append(&seat->tape, (Input){.accel = ACCEL_MAX}, 20 * COLUMNS);
    seat->quitting = true;
    for (int32_t clock = 0; race_is_running(race, seat); clock++) {
        race_advance(race, clock);
        assert_true(seat_is_kept(seat));
    }
    assert_int_equal(seat->world.status, STATUS_FINISHED);
    race_destroy(race);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_cannot_make_a_house_bot_think_without_end),
        cmocka_unit_test(a_quitter_whose_last_inputs_finish_has_a_place_throughout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
