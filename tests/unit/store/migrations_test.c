/* Bringing an older release's database up to date. */
#include "server/store/migrations.h"

#include "tests/unit/store/fixture.h"

static int64_t count_tables(const Fixture *fixture, const char *file, const char *name) {
    Path path = path_join(fixture->folder.text, file);
    Sql sql = {0};
    sql_open(&sql, path.text, SQL_EXISTING, 0);
    int64_t count = sql_has_table(&sql, name);
    assert_true(sql_finish(&sql, &(Error){0}));
    sql_close(&sql);
    return count;
}

static bool has_file(const Fixture *fixture, const char *name) {
    Path path = path_join(fixture->folder.text, name);
    return file_exists(path.text);
}

static void open_version_1(Fixture *fixture) {
    Buffer stored = {0};
    database_disconnect(fixture->database);
    assert_true(file_read("tests/unit/store/version-1.sqlite", &stored, &fixture->error));
    assert_true(file_write(fixture->database->file.text, buffer_bytes(&stored), 0644, &fixture->error));
    buffer_free(&stored);
    assert_true(database_adopt(fixture->database, &fixture->error));
}

static void a_new_database_needs_no_copy(void **state) {
    assert_int_equal(count_tables(*state, DATABASE_NAME, "identity"), 1);
    assert_false(has_file(*state, "records-before-1.sqlite"));
}

static void an_old_database_is_copied_then_only_added_to(void **state) {
    Fixture *fixture = *state;
    open_version_1(fixture);
    assert_int_equal(count_tables(fixture, "records-before-1.sqlite", "identity"), 0);
    assert_int_equal(count_tables(fixture, DATABASE_NAME, "identity"), 1);
    Sql *sql = &fixture->database->sql;
    Path copy = path_join(fixture->folder.text, "records-before-1.sqlite");
    sql_run(sql, "ATTACH ? AS old", SQL_VALUES(sql_text(copy.text)));
    assert_int_equal(sql_run(sql,
                             "SELECT count(*) FROM (SELECT sql FROM old.sqlite_master"
                             " EXCEPT SELECT sql FROM main.sqlite_master)",
                             NULL),
                     0);
    assert_int_equal(sql_run(sql, "SELECT count(*) FROM old.bests NATURAL JOIN main.bests", NULL), 2);
    assert_int_equal(sql_run(sql, "PRAGMA user_version", NULL), 1); /* Or release 1 would refuse it. */
    assert_true(sql_finish(sql, &fixture->error));
}

static void without_a_copy_it_is_used_as_it_is(void **state) {
    Fixture *fixture = *state;
    Path obstacle = path_join(fixture->folder.text, "records-before-1.sqlite/in the way");
    assert_true(folder_make(obstacle.text, &fixture->error));
    open_version_1(fixture);
    assert_contains(fixture->database->unmigrated.text, "cannot copy the database");
    assert_int_equal(count_tables(fixture, DATABASE_NAME, "migrations"), 0);
    RaceRecord *record = make_race(1, RULES_RACE, 9, RUNNERS({"Cy", 450, 0, false}));
    assert_true(database_save_races(fixture->database, &record, 1, &fixture->error));
    race_record_destroy(record);
}

static void migrations_run_once_and_all_or_none(void **state) {
    Fixture *fixture = *state;
    const char *later[] = {MIGRATIONS[0], "CREATE TABLE two (a)", "CREATE TABLE races (a)", NULL};
    assert_false(database_migrate(fixture->database, later, &fixture->error));
    assert_contains(fixture->error.text, "races already exists");
    assert_int_equal(count_tables(fixture, DATABASE_NAME, "two"), 0);

    later[2] = "CREATE TABLE three (a)";
    for (int i = 0; i < 2; i++) assert_true(database_migrate(fixture->database, later, &fixture->error));
    assert_int_equal(count_tables(fixture, DATABASE_NAME, "three"), 1);
    assert_int_equal(count_tables(fixture, "records-before-2.sqlite", "two"), 0);
    /* This release, on what a later one has migrated. */
    assert_true(database_adopt(fixture->database, &fixture->error));
    assert_string_equal(fixture->database->unmigrated.text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_new_database_needs_no_copy),
        WITH_FIXTURE(an_old_database_is_copied_then_only_added_to),
        WITH_FIXTURE(without_a_copy_it_is_used_as_it_is),
        WITH_FIXTURE(migrations_run_once_and_all_or_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
