#include "server/store/database.h"

#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { APPLICATION_ID = 0x486F7072, BUSY_PATIENCE_MS = 10 * 1000 };

static const char FILE_NAME[] = "records.sqlite";
static const unsigned char SCHEMA[] = {
#include "schema.sql.inc"
};

static int write_access(const char *path) {
    uv_fs_t request;
    int result = uv_fs_access(NULL, &request, path, W_OK, NULL);
    uv_fs_req_cleanup(&request);
    return result;
}

static bool fail_unwritable(const char *path, const char *cause, Error *error) {
    return fail(
        error,
        "user ID %ld cannot write to %s (%s); give it to that user, or name another folder with --data",
        (long)getuid(), path, cause);
}

/* A wrong owner is a mistake to mend now. A disk that went read-only under stored records is not. */
static bool prepare_folder(const Database *database, const char *file, Error *error) {
    const char *folder = database->folder.text;
    if (!folder_make(database->replays.text, error))
        return fail_unwritable(folder, text_trim(strrchr(error->text, ':') + 1), error);
    bool stored = file_exists(file);
    const char *const paths[] = {folder, database->replays.text, stored ? file : folder};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        int result = write_access(paths[i]);
        if (result != 0 && !(result == UV_EROFS && stored))
            return fail_unwritable(paths[i], uv_strerror(result), error);
    }
    return true;
}

static bool is_blank(Sql *sql) {
    return sql_run(sql, "SELECT count(*) FROM sqlite_master", NULL) == 0;
}

static bool prepare_schema(Sql *sql, const char *file, Error *error) {
    /* EXTRA also flushes the folder after removing the journal, which is what makes a commit final. */
    sql_script(sql, "PRAGMA synchronous = EXTRA; PRAGMA cache_size = -256; PRAGMA trusted_schema = OFF");
    if (is_blank(sql)) {
        sql_script(sql, "BEGIN IMMEDIATE");
        if (is_blank(sql)) sql_script(sql, (const char *)SCHEMA); /* Unless another server came first. */
    }
    int64_t application = sql_run(sql, "PRAGMA application_id", NULL);
    int64_t version = sql_run(sql, "PRAGMA user_version", NULL);
    bool damaged = sql->failure == SQLITE_NOTADB || sql->failure == SQLITE_CORRUPT;
    if (!sql_finish(sql, error))
        return damaged && fail(error, "%s; restore a backup, or move the file away", error->text);
    if (application != APPLICATION_ID) return fail(error, "%s: not a Hoprace database; move it away", file);
    if (version > DATABASE_VERSION)
        return fail(error, "%s: the database has version %d and this server reads up to %d; update Hoprace",
                    file, (int)version, DATABASE_VERSION);
    return true;
}

static bool connect_to(Database *database, Error *error) {
    Sql *sql = &database->sql;
    Path file = path_join(database->folder.text, FILE_NAME);
    if (!prepare_folder(database, file.text, error)) return false;
    if (sqlite3_open(file.text, &sql->connection) != SQLITE_OK)
        return fail_unwritable(file.text, sqlite3_errmsg(sql->connection), error);
    sqlite3_busy_timeout(sql->connection, BUSY_PATIENCE_MS);
    return prepare_schema(sql, file.text, error);
}

Database *database_open(const char *folder, Error *error) {
    Database *database = NEW(Database);
    TEXT_COPY(database->folder.text, folder);
    database->replays = path_join(folder, "replays");
    if (connect_to(database, error)) return database;
    database_close(database);
    return NULL;
}

void database_close(Database *database) {
    if (database) sqlite3_close(database->sql.connection);
    free(database);
}

/* Replays never change, so a second name for the same file is as good as a copy. */
static bool copy_replay(const char *from_folder, const char *to_folder, const char *name, Error *error) {
    Path from = path_join(from_folder, path_name(name)), to = path_join(to_folder, path_name(name));
    uv_fs_t request;
    int result = uv_fs_link(NULL, &request, from.text, to.text, NULL);
    uv_fs_req_cleanup(&request);
    if (result != 0) result = uv_fs_copyfile(NULL, &request, from.text, to.text, 0, NULL);
    uv_fs_req_cleanup(&request);
    return result == 0 || result == UV_ENOENT ||
           fail(error, "cannot write %s: %s", to.text, uv_strerror(result));
}

static bool copy_best_replays(const Database *from, Database *copy, Error *error) {
    Sql *sql = &copy->sql;
    sql_script(
        sql, "BEGIN; UPDATE races SET replay = NULL WHERE worth = 0;"
             "UPDATE totals SET replay_bytes = (SELECT total(replay_size) FROM races WHERE replay NOTNULL)");
    bool copied = true;
    sqlite3_stmt *query = sql_query(sql, "SELECT replay FROM races WHERE replay NOTNULL", NULL);
    while (sql_row(sql, query))
        copied = copied && copy_replay(from->replays.text, copy->replays.text,
                                       (const char *)sqlite3_column_text(query, 0), error);
    return sql_finish(sql, error) && copied;
}

bool database_back_up(Database *database, const char *folder, Error *error) {
    Path file = path_join(folder, FILE_NAME);
    if (file_exists(file.text)) return fail(error, "%s is already there; name a new folder", file.text);
    if (!folder_make(folder, error)) return false;
    sql_run(&database->sql, "VACUUM INTO ?", SQL_VALUES(sql_text(file.text)));
    Database *copy = sql_finish(&database->sql, error) ? database_open(folder, error) : NULL;
    bool complete = copy && copy_best_replays(database, copy, error);
    database_close(copy);
    if (!complete) file_remove(file.text);
    return complete || fail(error, "no backup was made in %s: %s", folder, error->text);
}
