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
    error_set(&sql->cause, "%s: %s", sqlite3_db_filename(sql->connection, "main"),
              sqlite3_errmsg(sql->connection));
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
