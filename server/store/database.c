#include "server/store/database.h"

#include <string.h>
#include <uv.h>

#include "server/store/migrations.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

enum { APPLICATION_ID = 0x486F7072 };

static const unsigned char SCHEMA[] = {
#include "schema.sql.inc"
};

/* All zero if there is no such file. */
static uv_stat_t status_of(const char *path) {
    uv_fs_t request;
    uv_stat_t status = uv_fs_stat(NULL, &request, path, NULL) == 0 ? request.statbuf : (uv_stat_t){0};
    uv_fs_req_cleanup(&request);
    return status;
}

static int write_access(const char *path) {
    uv_fs_t request;
    int result = uv_fs_access(NULL, &request, path, W_OK, NULL);
    uv_fs_req_cleanup(&request);
    return result;
}

static bool fail_unwritable(const char *path, const char *cause, Error *error) {
    UserText user = process_user();
    return fail(error, "%s cannot write to %s (%s); give it to that user, or name another folder with --data",
                user.text, path, cause);
}

/* A wrong owner is a mistake to mend now. A disk that went read-only under stored records is not. */
static bool prepare_folder(const Database *database, Error *error) {
    const char *folder = database->folder.text, *file = database->file.text;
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

static bool has_unwritten_changes(const Database *database) {
    Path log = path_join(database->folder.text, DATABASE_NAME "-wal");
    Path journal = path_join(database->folder.text, DATABASE_NAME "-journal");
    return status_of(log.text).st_size > 0 || status_of(journal.text).st_size > 0;
}

/* Even a reader needs the write-ahead log's index, which a full or read-only disk has no place for. The file
 * alone can then still be read, if it is whole. */
static void open_file(Database *database, int patience_ms) {
    Sql *sql = &database->sql;
    sql_open(sql, database->file.text, SQL_EXISTING, patience_ms);
    is_blank(sql);
    bool no_place = sql->failure == SQLITE_CANTOPEN || sql->failure == SQLITE_IOERR ||
                    sql->failure == SQLITE_READONLY || sql->failure == SQLITE_FULL;
    if (no_place && !has_unwritten_changes(database))
        sql_open(sql, database->file.text, SQL_FROZEN, patience_ms);
}

/* With a write-ahead log, no reader holds up a save. The change itself needs a moment with no reader, so it
 * is tried at every connection, without waiting. */
static void ask_for_log(Sql *sql, int patience_ms) {
    sqlite3_busy_timeout(sql->connection, 0);
    sqlite3_exec(sql->connection, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    sqlite3_busy_timeout(sql->connection, patience_ms);
}

static bool fail_damaged(Database *database, const char *cause, Error *error) {
    database->sql.damaged = true;
    return fail(error, "%s: %s", database->file.text, cause);
}

static bool check_header(Database *database, Error *error) {
    Sql *sql = &database->sql;
    int64_t application = sql_run(sql, "PRAGMA application_id", NULL);
    int64_t version = sql_run(sql, "PRAGMA user_version", NULL);
    if (!sql_finish(sql, error))
        return sql->damaged && fail(error, "%s; restore a backup, or move the file away", error->text);
    if (application != APPLICATION_ID)
        return fail_damaged(database, "not a Hoprace database; move it away", error);
    if (version <= DATABASE_VERSION) return true;
    error_set(error, "the database has version %d and this server reads up to %d; update Hoprace",
              (int)version, DATABASE_VERSION);
    return fail_damaged(database, error->text, error);
}

static int64_t read_token(Sql *sql) {
    return sql_has_table(sql, "identity") ? sql_run(sql, "SELECT token FROM identity", NULL) : 0;
}

bool database_connect(Database *database, int patience_ms, Error *error) {
    Sql *sql = &database->sql;
    uv_stat_t status = status_of(database->file.text);
    if (status.st_size == 0)
        return fail_damaged(
            database, "emptied or removed while in use; restore a backup if you have one, then `reload`",
            error);
    open_file(database, patience_ms);
    int64_t token = read_token(sql);
    if (!check_header(database, error)) return false;
    if ((database->inode && database->inode != status.st_ino) ||
        (database->token && database->token != token))
        return fail_damaged(database, "replaced while in use; `reload` to go on with the new one", error);
    ask_for_log(sql, patience_ms);
    return true;
}

void database_disconnect(Database *database) {
    sql_close(&database->sql);
}

static void make_if_blank(Database *database) {
    Sql *sql = &database->sql;
    if (!is_blank(sql)) return;
    sql_script(sql, "BEGIN IMMEDIATE");
    if (!is_blank(sql)) return; /* Another server came first. */
    sql_script(sql, (const char *)SCHEMA);
    migrations_apply(sql, MIGRATIONS);
}

bool database_adopt(Database *database, Error *error) {
    Sql *sql = &database->sql;
    if (!prepare_folder(database, error)) return false;
    if (file_exists(database->file.text))
        open_file(database, DATABASE_PATIENCE_MS);
    else
        sql_open(sql, database->file.text, SQL_NEW, DATABASE_PATIENCE_MS);
    make_if_blank(database);
    if (!check_header(database, error)) return false;
    ask_for_log(sql, DATABASE_PATIENCE_MS);
    if (database_migrate(database, MIGRATIONS, &database->unmigrated)) database->unmigrated = (Error){0};
    database->inode = status_of(database->file.text).st_ino;
    database->token = read_token(sql);
    return sql_finish(sql, error);
}

Database *database_at(const char *folder) {
    Database *database = NEW(Database);
    TEXT_COPY(database->folder.text, folder);
    database->file = path_join(folder, DATABASE_NAME);
    database->replays = path_join(folder, "replays");
    return database;
}

Database *database_open(const char *folder, Error *error) {
    Database *database = database_at(folder);
    if (database_adopt(database, error)) return database;
    database_close(database);
    return NULL;
}

void database_close(Database *database) {
    if (database) database_disconnect(database);
    free(database);
}

bool database_check(Database *database, Error *error) {
    sql_script(&database->sql, "SELECT max(id) FROM boards; SELECT max(id) FROM races;"
                               "SELECT max(race) FROM results; SELECT max(board) FROM bests;"
                               "SELECT max(rowid) FROM bans; SELECT replay_bytes FROM totals");
    return sql_finish(&database->sql, error);
}
