#include "server/store/migrations.h"

#include <stdio.h>

const char *const MIGRATIONS[] = {
    /* 1. One random number, by which a running server notices that another file was copied over its own. */
    "CREATE TABLE identity (token INTEGER NOT NULL); INSERT INTO identity VALUES (random())",
    NULL,
};

/* The index of the first that is still to run; the list's end if a later release has been here. */
static int first_due(Sql *sql, const char *const migrations[]) {
    int64_t applied =
        sql_has_table(sql, "migrations") ? sql_run(sql, "SELECT max(number) FROM migrations", NULL) : 0;
    int due = 0;
    while (migrations[due] && due < applied) due++;
    return due;
}

void migrations_apply(Sql *sql, const char *const migrations[]) {
    sql_script(sql, "CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)");
    for (int i = first_due(sql, migrations); migrations[i]; i++) {
        sql_script(sql, migrations[i]);
        sql_run(sql, "INSERT INTO migrations VALUES (?)", SQL_VALUES(sql_int(i + 1)));
    }
}

/* On a connection of its own, since a transaction cannot hold a VACUUM. */
static bool copy_before(const Database *database, int number, Error *error) {
    char name[48];
    snprintf(name, sizeof name, "records-before-%d.sqlite", number);
    Path copy = path_join(database->folder.text, name);
    Path partial = path_join(database->folder.text, "records-before.tmp");
    Sql reader = {0};
    file_remove(partial.text);
    sql_open(&reader, database->file.text, SQL_EXISTING, DATABASE_PATIENCE_MS);
    sql_run(&reader, "VACUUM INTO ?", SQL_VALUES(sql_text(partial.text)));
    bool copied = sql_finish(&reader, error) && file_rename(partial.text, copy.text, error);
    sql_close(&reader);
    if (!copied) file_remove(partial.text);
    return copied || fail(error, "cannot copy the database to %s: %s", name, error->text);
}

bool database_migrate(Database *database, const char *const migrations[], Error *error) {
    Sql *sql = &database->sql;
    if (!migrations[first_due(sql, migrations)]) return sql_finish(sql, error);
    sql_script(sql, "BEGIN IMMEDIATE");
    int due = first_due(sql, migrations); /* Another server may have come first. */
    if (!sql->failure && migrations[due] && !copy_before(database, due + 1, error)) sql_abandon(sql, error);
    migrations_apply(sql, migrations);
    return sql_finish(sql, error);
}
