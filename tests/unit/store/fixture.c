#include "tests/unit/store/fixture.h"

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tests/unit/scratch.h"

int fixture_set_up(void **state) {
    Fixture *fixture = *state = NEW(Fixture);
    fixture->folder = scratch_folder();
    fixture->database = database_open(fixture->folder.text, &fixture->error);
    assert_non_null(fixture->database);
    return 0;
}

int fixture_tear_down(void **state) {
    Fixture *fixture = *state;
    database_close(fixture->database);
    scratch_remove_entry("", fixture->folder.text);
    free(fixture);
    return 0;
}

PlayerKey key_of(const char *name) {
    return (PlayerKey){{(uint8_t)name[0]}};
}

static Stage *make_stage(int number, Rules rules) {
    Level *level = level_create_tower();
    level->tower.castle = (Point){5 * UNIT, (10 + number) * UNIT};
    assert_true(level_seal(level, &(Error){0}));
    LevelOrigin origin = {.source = SOURCE_SEED, .length = LENGTH_NORMAL, .seed = (uint64_t)number};
    return stage_create(level, &origin, rules, TIME_LIMIT_USUAL);
}

RaceRecord *make_race(int level, Rules rules, int second, const Runner runners[]) {
    Replay replay = {.stage = make_stage(level, rules), .started_at = 1893456000 + second};
    for (uint32_t i = 0; runners[i].name; i++) {
        Entrant entrant = {.key = key_of(runners[i].name), .bot = runners[i].bot};
        TEXT_COPY(entrant.name, runners[i].name);
        Outcome outcome = {.place = i + 1, .finish_tick = runners[i].finish_tick, .score = runners[i].score};
        Tape inputs = {0};
        tape_append(&inputs, (Input){0}, runners[i].finish_tick + 1);
        replay_add_racer(&replay, &entrant, &outcome, &inputs);
        tape_free(&inputs);
    }
    Buffer file = {0};
    replay_encode(&replay, &file);
    RaceRecord *record = race_record_create(&replay, buffer_bytes(&file), false);
    buffer_free(&file);
    replay_free(&replay);
    return record;
}

Board board_for(int level, Rules rules) {
    Stage *stage = make_stage(level, rules);
    Board key = board_of(stage);
    stage_release(stage);
    return key;
}

static void count_entry(void *count, const char *name) {
    (void)name;
    ++*(int *)count;
}

int count_replays(const char *folder) {
    int count = 0;
    Path replays = path_join(folder, "replays");
    assert_true(folder_list(replays.text, count_entry, &count, &(Error){0}));
    return count;
}
