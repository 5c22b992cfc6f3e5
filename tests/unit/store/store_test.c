/* The queue between the loop and the disk. */
#include "server/store/store.h"
#include "tests/unit/store/fixture.h"

typedef struct {
    Database *witness; /* A second connection, which sees only what is committed. */
    uint64_t saved, lost;
    int overfull;
    int64_t races_read;
} Tally;

static void on_saved(void *context, uint64_t ticket, const char *replay_name, const Error *failure) {
    Tally *tally = context;
    if (failure) {
        assert_contains(failure->text, "too slow");
        tally->lost++;
        return;
    }
    assert_int_equal(ticket, tally->saved++);

    assert_int_equal(sql_run(&tally->witness->sql, "SELECT count(*) FROM races WHERE replay = ?",
                             SQL_VALUES(sql_text(replay_name))),
                     1);
}

static void on_news(void *context, StoreNews news, const char *cause, int number) {
    (void)number;
    if (news != STORE_OVERFULL) return;
    assert_contains(cause, "over the limit");
    ((Tally *)context)->overfull++;
}

static Store *open_store(uv_loop_t *loop, Fixture *fixture, Tally *tally) {
    *tally = (Tally){.witness = fixture->database};
    uv_loop_init(loop);
    Database *database = database_open(fixture->folder.text, &fixture->error);
    return store_create(loop, database, (StoreEvents){tally, on_saved, on_news});
}

static void finish(uv_loop_t *loop, Store *store) {
    store_stop(store);
    uv_run(loop, UV_RUN_DEFAULT);
    store_destroy(store);
    assert_int_equal(uv_loop_close(loop), 0);
}

static bool count_races(Database *database, void *job, Error *error) {
    ((Tally *)job)->races_read = sql_run(&database->sql, "SELECT count(*) FROM races", NULL);
    return sql_finish(&database->sql, error);
}

static void expect_success(void *job, const Error *failure) {
    (void)job;
    assert_null(failure);
}

static void many_races_at_once_share_transactions_and_a_later_read_sees_them_all(void **state) {
    uv_loop_t loop;
    Tally tally;
    Store *store = open_store(&loop, *state, &tally);
    for (int i = 0; i < 250; i++)
        store_save(store, make_race(i % 3, RULES_RACE, i, RUNNERS({"Ann", 500, 0, false})), i);
    assert_in_range(store_counters(store).waiting, 1, 9);
    assert_int_equal(tally.saved, 0);
    store_run(store, count_races, expect_success, &tally);
    finish(&loop, store);
    assert_int_equal(tally.saved, 250);
    assert_int_equal(tally.races_read, 250);
}

static void races_do_not_pile_up_behind_a_stuck_disk(void **state) {
    uv_loop_t loop;
    Tally tally;
    Store *store = open_store(&loop, *state, &tally);
    for (int i = 0; i < 6; i++) {
        RaceRecord *record = make_race(1, RULES_RACE, i, RUNNERS({"Ann", 500, 0, false}));
        memset(buffer_extend(&record->replay, 5 << 20), 0, 5 << 20);
        store_save(store, record, i);
    }
    finish(&loop, store);
    assert_in_range(tally.lost, 3, 5);
    assert_int_equal(tally.saved + tally.lost, 6);
}

static void records_beyond_the_limit_are_kept_and_reported_once(void **state) {
    Fixture *fixture = *state;
    uv_loop_t loop;
    Tally tally;
    Store *store = open_store(&loop, fixture, &tally);
    store_limit_replays(store, 1);
    for (int i = 0; i < 3; i++) {
        store_save(store, make_race(i, RULES_RACE, i, RUNNERS({"Ann", 500, 0, false})), i);
        uv_run(&loop, UV_RUN_DEFAULT);
    }
    finish(&loop, store);
    assert_int_equal(count_replays(fixture->folder.text), 3);
    assert_int_equal(tally.overfull, 1);
}

static void a_killed_servers_half_written_replay_is_swept_away(void **state) {
    Fixture *fixture = *state;
    Path half = path_join(fixture->database->replays.text, "race.hopreplay.123.tmp");
    Path whole = path_join(fixture->database->replays.text, "race.hopreplay");
    assert_true(file_write(half.text, bytes_of_text("HOP"), 0644, &fixture->error));
    assert_true(file_write(whole.text, bytes_of_text("HOP"), 0644, &fixture->error));
    uv_loop_t loop;
    Tally tally;
    finish(&loop, open_store(&loop, fixture, &tally));
    assert_false(file_exists(half.text));
    assert_true(file_exists(whole.text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(many_races_at_once_share_transactions_and_a_later_read_sees_them_all),
        WITH_FIXTURE(races_do_not_pile_up_behind_a_stuck_disk),
        WITH_FIXTURE(records_beyond_the_limit_are_kept_and_reported_once),
        WITH_FIXTURE(a_killed_servers_half_written_replay_is_swept_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
