#include "server/store/trimming.h"

#include <uv.h>

#include "shared/base/text.h"

/* A save's rows are written twice: to the write-ahead log, then to the database. */
enum { ROOM_FOR_ROWS = 256 << 10, REMOVED_AT_ONCE = 1024 };

static bool remove_file(const Database *database, const ReplayName *name) {
    Path path = path_join(database->replays.text, name->text);
    return replay_name_is_valid(name->text) && file_remove(path.text);
}

static void forget_replay(Sql *sql, int64_t race) {
    sql_run(sql,
            "UPDATE totals SET replay_bytes = replay_bytes -"
            " (SELECT total(replay_size) FROM races WHERE id = ? AND replay NOTNULL)",
            SQL_VALUES(sql_int(race)));
    sql_run(sql, "UPDATE races SET replay = NULL WHERE id = ?", SQL_VALUES(sql_int(race)));
}

/* Returns the bytes freed: 0 when none may go. */
static int64_t remove_least_worthy(Database *database, int64_t last_race) {
    Sql *sql = &database->sql;
    int64_t race = 0, size = 0;
    ReplayName name = {0};
    sqlite3_stmt *query =
        sql_query(sql,
                  "SELECT id, replay, replay_size FROM races"
                  " WHERE replay NOTNULL AND worth < 2 AND +id <= ? ORDER BY worth, id LIMIT 1",
                  SQL_VALUES(sql_int(last_race)));
    while (sql_row(sql, query)) {
        race = sqlite3_column_int64(query, 0);
        SQL_READ_TEXT(query, 1, name.text);
        size = sqlite3_column_int64(query, 2);
    }
    forget_replay(sql, race);
    if (!sql->failure) remove_file(database, &name);
    return size;
}

bool database_trim_replays(Database *database, int64_t limit, int spared, int64_t *used, Error *error) {
    Sql *sql = &database->sql;
    *used = sql_run(sql, "SELECT replay_bytes FROM totals", NULL);
    if (*used > limit) {
        sql_script(sql, "BEGIN IMMEDIATE");
        *used = sql_run(sql, "SELECT replay_bytes FROM totals", NULL);
        int64_t last_race = sql_run(sql, "SELECT max(id) FROM races", NULL) - spared, freed;
        while (*used > limit && (freed = remove_least_worthy(database, last_race)) > 0) *used -= freed;
    }
    return sql_finish(sql, error);
}

static bool has_room(const Database *database, int64_t size) {
    uv_fs_t request;
    const uv_statfs_t *disk =
        uv_fs_statfs(NULL, &request, database->replays.text, NULL) == 0 ? request.ptr : NULL;
    bool enough = !disk || disk->f_bavail * disk->f_bsize >= (uint64_t)size;
    uv_fs_req_cleanup(&request);
    return enough;
}

/* Files go before their rows, because a full disk has no room even to note that they are gone. */
int database_make_room(Database *database, int64_t size, int64_t limit) {
    Sql *sql = &database->sql;
    int64_t races[REMOVED_AT_ONCE], used = sql_run(sql, "SELECT replay_bytes FROM totals", NULL);
    int count = 0, removed = 0;
    bool done = has_room(database, size + ROOM_FOR_ROWS);
    sqlite3_stmt *query = sql_query(sql,
                                    "SELECT id, replay, replay_size, worth FROM races"
                                    " WHERE replay NOTNULL AND worth < 2 ORDER BY worth, id LIMIT ?",
                                    SQL_VALUES(sql_int(done ? 0 : REMOVED_AT_ONCE)));
    while (sql_row(sql, query)) {
        if (done || (sqlite3_column_int(query, 3) > 0 && used <= limit)) continue;
        ReplayName name;
        races[count++] = sqlite3_column_int64(query, 0);
        SQL_READ_TEXT(query, 1, name.text);
        used -= sqlite3_column_int64(query, 2);
        removed += remove_file(database, &name);
        done = has_room(database, size + ROOM_FOR_ROWS);
    }
    Error ignored; /* Rows that are left come first the next time. */
    if (!sql_finish(sql, &ignored) || count == 0) return removed;
    /* Again, since a connection made on a full disk can only read. */
    if (!database_connect(database, DATABASE_PATIENCE_MS, &ignored)) {
        database_disconnect(database);
        return removed;
    }
    sql_script(sql, "BEGIN IMMEDIATE");
    for (int i = 0; i < count; i++) forget_replay(sql, races[i]);
    sql_finish(sql, &ignored);
    return removed;
}

void database_sweep_replays(Database *database) {
    Error ignored; /* A folder that cannot be swept cannot be saved to either, which is reported then. */
    sql_script(&database->sql, "BEGIN IMMEDIATE");
    /* Entry by entry: a folder of many replays would take megabytes to list at once. */
    uv_fs_t request;
    if (!database->sql.failure && uv_fs_opendir(NULL, &request, database->replays.text, NULL) == 0) {
        uv_dirent_t entry;
        uv_dir_t *folder = request.ptr;
        folder->dirents = &entry;
        folder->nentries = 1;
        for (uv_fs_req_cleanup(&request); uv_fs_readdir(NULL, &request, folder, NULL) > 0;
             uv_fs_req_cleanup(&request)) {
            if (!text_ends_with(entry.name, ".tmp")) continue;
            Path path = path_join(database->replays.text, entry.name);
            file_remove(path.text);
        }
        uv_fs_closedir(NULL, &request, folder, NULL);
        uv_fs_req_cleanup(&request);
    }
    sql_finish(&database->sql, &ignored);
}
