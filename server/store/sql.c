#include "server/store/sql.h"

#include <string.h>

#include "shared/base/text.h"

SqlValue sql_int(int64_t number) {
    return (SqlValue){.type = SQLITE_INTEGER, .number = number};
}

SqlValue sql_text(const char *text) {
    return (SqlValue){.type = SQLITE_TEXT, .bytes = bytes_of_text(text)};
}

SqlValue sql_blob(const uint8_t *bytes, size_t size) {
    return (SqlValue){.type = SQLITE_BLOB, .bytes = {bytes, size}};
}

static void check(Sql *sql, int result) {
    if (sql->failure || result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
    sql->failure = result;
    sql->damaged |= result == SQLITE_CORRUPT || result == SQLITE_NOTADB;
    error_set(&sql->cause, "%s: %s", sql->file, sqlite3_errmsg(sql->connection));
}

void sql_open(Sql *sql, const char *file, SqlAccess access, int patience_ms) {
    static const char *const OPTIONS[] = {"mode=rwc", "mode=rw", "immutable=1"};
    sql_close(sql);
    sql->file = file;
    Buffer uri = {0};
    buffer_printf(&uri, "file:");
    for (const char *at = file; *at; at++) buffer_printf(&uri, "%%%02x", (uint8_t)*at);
    buffer_printf(&uri, "?%s", OPTIONS[access]);
    check(sql, sqlite3_open_v2(buffer_text(&uri), &sql->connection,
                               SQLITE_OPEN_URI | SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL));
    buffer_free(&uri);
    if (sql->failure) return;
    sqlite3_busy_timeout(sql->connection, patience_ms);
    /* The emptied log and its index stay, for readers who could not make them. */
    sqlite3_file_control(sql->connection, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){1});
    /* Without the log, EXTRA also flushes the folder after removing the journal, which makes a commit final.
     */
    sql_script(sql, "PRAGMA synchronous = EXTRA; PRAGMA journal_size_limit = 0; PRAGMA cache_size = -256;"
                    "PRAGMA trusted_schema = OFF");
}

void sql_close(Sql *sql) {
    sqlite3_close(sql->connection);
    sql->connection = NULL;
    sql->failure = SQLITE_OK;
}

void sql_abandon(Sql *sql, const Error *cause) {
    sql->failure = SQLITE_ABORT;
    sql->cause = *cause;
}

static int bind_value(sqlite3_stmt *query, int index, SqlValue value) {
    switch (value.type) {
    case SQLITE_INTEGER: return sqlite3_bind_int64(query, index, value.number);
    case SQLITE_TEXT:
        return sqlite3_bind_text(query, index, (const char *)value.bytes.data, (int)value.bytes.size, NULL);
    case SQLITE_BLOB: return sqlite3_bind_blob(query, index, value.bytes.data, (int)value.bytes.size, NULL);
    default: return sqlite3_bind_null(query, index);
    }
}

sqlite3_stmt *sql_query(Sql *sql, const char *text, const SqlValue values[]) {
    sqlite3_stmt *query = NULL;
    if (!sql->failure) check(sql, sqlite3_prepare_v2(sql->connection, text, -1, &query, NULL));
    for (int i = 0; query && values && values[i].type; i++) check(sql, bind_value(query, i + 1, values[i]));
    return query;
}

bool sql_row(Sql *sql, sqlite3_stmt *query) {
    int result = sql->failure ? sql->failure : sqlite3_step(query);
    check(sql, result);
    if (result != SQLITE_ROW) sqlite3_finalize(query);
    return result == SQLITE_ROW;
}

int64_t sql_run(Sql *sql, const char *text, const SqlValue values[]) {
    int64_t number = 0;
    for (sqlite3_stmt *query = sql_query(sql, text, values); sql_row(sql, query);)
        number = sqlite3_column_int64(query, 0);
    return number;
}

void sql_script(Sql *sql, const char *text) {
    if (!sql->failure) check(sql, sqlite3_exec(sql->connection, text, NULL, NULL, NULL));
}

bool sql_has_table(Sql *sql, const char *name) {
    return sql_run(sql, "SELECT count(*) FROM sqlite_master WHERE name = ?", SQL_VALUES(sql_text(name))) > 0;
}

void sql_read_text(sqlite3_stmt *query, int column, char *out, size_t size) {
    const char *text = (const char *)sqlite3_column_text(query, column);
    text_copy(out, size, text ? text : "");
    text_make_printable(out);
}

void sql_read_blob(sqlite3_stmt *query, int column, uint8_t *out, size_t size) {
    const void *bytes = sqlite3_column_blob(query, column);
    if (bytes && (size_t)sqlite3_column_bytes(query, column) == size)
        memcpy(out, bytes, size);
    else
        memset(out, 0, size);
}

bool sql_finish(Sql *sql, Error *error) {
    if (!sqlite3_get_autocommit(sql->connection)) sql_script(sql, "COMMIT");
    if (!sql->failure) return true;
    if (!sqlite3_get_autocommit(sql->connection)) sqlite3_exec(sql->connection, "ROLLBACK", NULL, NULL, NULL);
    sql->failure = SQLITE_OK;
    *error = sql->cause;
    return false;
}
