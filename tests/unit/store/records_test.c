/* Leaderboards, ghosts, the bound on replays, backups and the stored format. */
#include <stdio.h>

#include "server/store/backup.h"
#include "server/store/bans.h"
#include "server/store/trimming.h"
#include "tests/unit/store/fixture.h"

static ReplayName save_record(Fixture *fixture, RaceRecord *record) {
    ReplayName name = replay_name_of(record);
    if (!database_save_races(fixture->database, &record, 1, &fixture->error))
        fail_msg("%s", fixture->error.text);
    race_record_destroy(record);
    return name;
}

static ReplayName save(Fixture *fixture, int second, const Runner runners[]) {
    return save_record(fixture, make_race(1, RULES_RACE, second, runners));
}

static bool has_replay(const Fixture *fixture, ReplayName name) {
    Path path = path_join(fixture->database->replays.text, name.text);
    return file_exists(path.text);
}

static void assert_leaders(Database *database, Board board, const char *expected) {
    Best leaders[8];
    int count = 8;
    Buffer text = {0};
    assert_true(database_read_leaders(database, &board, leaders, &count, &(Error){0}));
    for (int i = 0; i < count; i++) {
        Best own;
        assert_true(database_read_best(database, &board, &leaders[i].record.entrant.key, &own, &(Error){0}));
        assert_int_equal(own.record.rank, leaders[i].record.rank);
        buffer_printf(&text, "%u %s %u;", own.record.rank, own.record.entrant.name, own.record.finish_tick);
    }
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void a_party_race_is_kept_but_sets_no_record(void **state) {
    Fixture *fixture = *state;
    RaceRecord *record = make_race(1, RULES_RACE, 0, RUNNERS({"Ann", 500, 0, false}));
    record->board.rules = RULES_PARTY;
    assert_true(has_replay(fixture, save_record(fixture, record)));
    assert_leaders(fixture->database, board_for(1, RULES_PARTY), "");
    assert_leaders(fixture->database, board_for(1, RULES_RACE), "");
}

static void a_board_holds_each_persons_best_and_no_bots(void **state) {
    Fixture *fixture = *state;
    save(
        fixture, 0,
        RUNNERS({"Robot", 100, 0, true}, {"Ann", 500, 0, false}, {"Bo", 600, 0, false}, {"Cy", 0, 0, false}));
    save(fixture, 1, RUNNERS({"Bob", 400, 0, false}, {"Anna", 700, 0, false}));
    assert_leaders(fixture->database, board_for(1, RULES_RACE), "1 Bob 400;2 Ann 500;");
    assert_int_equal(sql_run(&fixture->database->sql, "SELECT count(*) FROM results", NULL), 6);
    assert_int_equal(sql_run(&fixture->database->sql, "SELECT sum(bot) FROM results", NULL), 1);
}

static void equal_times_go_to_the_higher_score_then_the_earlier(void **state) {
    Fixture *fixture = *state;
    save(fixture, 0, RUNNERS({"Bo", 500, 10, false}));
    save(fixture, 1, RUNNERS({"Ann", 500, 10, false}));
    save(fixture, 2, RUNNERS({"Cy", 500, 20, false}, {"Bo again", 500, 10, false}));
    assert_leaders(fixture->database, board_for(1, RULES_RACE), "1 Cy 500;2 Bo 500;3 Ann 500;");
}

static void levels_rule_sets_and_rules_versions_have_their_own_boards(void **state) {
    Fixture *fixture = *state;
    save(fixture, 0, RUNNERS({"Ann", 500, 0, false}));
    save_record(fixture, make_race(2, RULES_RACE, 1, RUNNERS({"Bo", 400, 0, false})));
    save_record(fixture, make_race(1, RULES_CLASSIC, 2, RUNNERS({"Cy", 300, 0, false})));
    RaceRecord *later_rules = make_race(1, RULES_RACE, 3, RUNNERS({"Di", 200, 0, false}));
    later_rules->board.rules_version++;
    save_record(fixture, later_rules);
    assert_leaders(fixture->database, board_for(1, RULES_RACE), "1 Ann 500;");
    assert_leaders(fixture->database, board_for(2, RULES_RACE), "1 Bo 400;");
    assert_leaders(fixture->database, board_for(1, RULES_CLASSIC), "1 Cy 300;");
}

static void a_ghost_is_one_racers_best_alone(void **state) {
    Fixture *fixture = *state;
    save(fixture, 0, RUNNERS({"Ann", 400, 0, false}, {"Bo", 500, 0, false}));
    save(fixture, 1, RUNNERS({"Bo", 600, 0, false}));
    Board board = board_for(1, RULES_RACE);
    PlayerKey bo = key_of("Bo"), stranger = key_of("Zed");
    Best best;
    Buffer bytes = {0};
    Replay ghost;
    assert_true(database_read_best(fixture->database, &board, &stranger, &best, &fixture->error));
    assert_true(database_read_ghost(fixture->database, &best, &bytes, &fixture->error));
    assert_int_equal(best.record.rank + bytes.size, 0);

    assert_true(database_read_best(fixture->database, &board, &bo, &best, &fixture->error));
    assert_true(database_read_ghost(fixture->database, &best, &bytes, &fixture->error));
    assert_true(replay_decode(&ghost, buffer_bytes(&bytes), &fixture->error));
    assert_int_equal(ghost.racer_count, 1);
    assert_string_equal(ghost.racers[0].entrant.name, "Bo");
    assert_int_equal(ghost.racers[0].outcome.finish_tick, 500);
    replay_free(&ghost);
    buffer_free(&bytes);
}

static void the_bound_takes_plain_replays_then_bests_and_never_a_record(void **state) {
    Fixture *fixture = *state;
    ReplayName best = save(fixture, 0, RUNNERS({"Ann", 500, 0, false}));
    ReplayName beaten = save(fixture, 1, RUNNERS({"Bo", 450, 0, false}));
    ReplayName record = save(fixture, 2, RUNNERS({"Bo", 400, 0, false}));
    ReplayName plain = save(fixture, 3, RUNNERS({"Robot", 100, 0, true}));
    ReplayName newest = save(fixture, 4, RUNNERS({"Ann", 900, 0, false}));
    const ReplayName order[] = {beaten, plain, best};
    int64_t used;
    assert_true(database_trim_replays(fixture->database, INT64_MAX, 1, &used, &fixture->error));
    for (int i = 0; i < 3; i++) {
        assert_true(has_replay(fixture, order[i]));
        assert_true(database_trim_replays(fixture->database, used - 1, 1, &used, &fixture->error));
        assert_false(has_replay(fixture, order[i]));
    }
    assert_true(database_trim_replays(fixture->database, 1, 1, &used, &fixture->error));
    assert_true(has_replay(fixture, record) && has_replay(fixture, newest));
    assert_int_equal(used, sql_run(&fixture->database->sql,
                                   "SELECT sum(replay_size) FROM races WHERE replay NOTNULL", NULL));
    assert_leaders(fixture->database, board_for(1, RULES_RACE), "1 Bo 400;2 Ann 500;");
}

static void a_failed_save_leaves_nothing_behind(void **state) {
    Fixture *fixture = *state;
    save(fixture, 0, RUNNERS({"Ann", 500, 0, false}));
    sql_script(&fixture->database->sql,
               "CREATE TEMP TRIGGER refuse BEFORE INSERT ON results WHEN new.name = 'Cy'"
               " BEGIN SELECT RAISE(ABORT, 'no room'); END");
    RaceRecord *records[] = {make_race(1, RULES_RACE, 1, RUNNERS({"Bo", 400, 0, false})),
                             make_race(1, RULES_RACE, 2, RUNNERS({"Cy", 300, 0, false}))};
    assert_false(database_save_races(fixture->database, records, 2, &fixture->error));
    assert_contains(fixture->error.text, "records.sqlite: no room");
    assert_int_equal(count_replays(fixture->folder.text), 1);
    assert_leaders(fixture->database, board_for(1, RULES_RACE), "1 Ann 500;");
    save_record(fixture, records[0]);
    assert_leaders(fixture->database, board_for(1, RULES_RACE), "1 Bo 400;2 Ann 500;");
    race_record_destroy(records[1]);
}

static void saving_goes_on_after_a_host_removes_the_replays_folder(void **state) {
    Fixture *fixture = *state;
    assert_int_equal(remove(fixture->database->replays.text), 0);
    assert_true(has_replay(fixture, save(fixture, 0, RUNNERS({"Ann", 500, 0, false}))));
}

static void the_latest_races_leave_out_private_rooms(void **state) {
    Fixture *fixture = *state;
    save(fixture, 0, RUNNERS({"Ann", 500, 0, false}, {"Bo", 0, 0, false}));
    RaceRecord *hidden = make_race(1, RULES_RACE, 1, RUNNERS({"Cy", 600, 0, false}));
    hidden->private_room = true;
    save_record(fixture, hidden);
    RaceSummary races[4];
    int count = 4;
    assert_true(database_read_races(fixture->database, races, &count, &fixture->error));
    assert_int_equal(count, 1);
    assert_string_equal(races[0].winner, "Ann");
    assert_int_equal(races[0].racers, 2);
}

static void a_backup_is_a_data_folder_with_the_bests_replays(void **state) {
    Fixture *fixture = *state;
    save(fixture, 0, RUNNERS({"Ann", 500, 0, false}));
    save(fixture, 1, RUNNERS({"Ann", 600, 0, false}));
    Path folder = path_join(fixture->folder.text, "it's a backup");
    assert_true(database_back_up(fixture->database, folder.text, &fixture->error));
    assert_false(database_back_up(fixture->database, folder.text, &fixture->error));
    assert_contains(fixture->error.text, "already there");
    Database *copy = database_open(folder.text, &fixture->error);
    assert_non_null(copy);
    assert_leaders(copy, board_for(1, RULES_RACE), "1 Ann 500;");
    assert_int_equal(count_replays(folder.text), 1);
    database_close(copy);
}

static void reopen_with(Fixture *fixture, Bytes contents) {
    database_close(fixture->database);
    Path file = path_join(fixture->folder.text, "records.sqlite");
    assert_true(file_write(file.text, contents, 0644, &fixture->error));
    fixture->database = database_open(fixture->folder.text, &fixture->error);
}

/* The stored file is what version 1.0.0 wrote. It must open, and take more races, for ever. */
static void a_version_1_database_still_works(void **state) {
    Fixture *fixture = *state;
    Buffer stored = {0};
    assert_true(file_read("tests/unit/store/version-1.sqlite", &stored, &fixture->error));
    reopen_with(fixture, buffer_bytes(&stored));
    buffer_free(&stored);
    assert_non_null(fixture->database);
    assert_leaders(fixture->database, board_for(1, RULES_RACE), "1 Bob 400;2 Ann 500;");
    save(fixture, 9, RUNNERS({"Cy", 450, 0, false}));
    assert_leaders(fixture->database, board_for(1, RULES_RACE), "1 Bob 400;2 Cy 450;3 Ann 500;");
    Bans bans = {0};
    assert_true(database_load_bans(fixture->database, &bans, &fixture->error));
    assert_int_equal(bans.count, 1);
    assert_string_equal(bans_find(&bans, "192.0.2.7")->reason, "spam");
    bans_free(&bans);
}

static void a_newer_or_damaged_database_is_refused_and_left_alone(void **state) {
    Fixture *fixture = *state;
    sql_script(&fixture->database->sql, "PRAGMA user_version = 2");
    assert_null(database_open(fixture->folder.text, &fixture->error));
    assert_contains(fixture->error.text, "version 2 and this server reads up to 1");

    Bytes damaged = bytes_of_text("whatever this is, it is not a database");
    reopen_with(fixture, damaged);
    assert_null(fixture->database);
    assert_contains(fixture->error.text, "records.sqlite: file is not a database; restore a backup");
    Buffer after = {0};
    Path file = path_join(fixture->folder.text, "records.sqlite");
    assert_true(file_read(file.text, &after, &fixture->error) && bytes_equal(buffer_bytes(&after), damaged));
    buffer_free(&after);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_party_race_is_kept_but_sets_no_record),
        WITH_FIXTURE(a_board_holds_each_persons_best_and_no_bots),
        WITH_FIXTURE(equal_times_go_to_the_higher_score_then_the_earlier),
        WITH_FIXTURE(levels_rule_sets_and_rules_versions_have_their_own_boards),
        WITH_FIXTURE(a_ghost_is_one_racers_best_alone),
        WITH_FIXTURE(the_bound_takes_plain_replays_then_bests_and_never_a_record),
        WITH_FIXTURE(a_failed_save_leaves_nothing_behind),
        WITH_FIXTURE(saving_goes_on_after_a_host_removes_the_replays_folder),
        WITH_FIXTURE(the_latest_races_leave_out_private_rooms),
        WITH_FIXTURE(a_backup_is_a_data_folder_with_the_bests_replays),
        WITH_FIXTURE(a_version_1_database_still_works),
        WITH_FIXTURE(a_newer_or_damaged_database_is_refused_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
