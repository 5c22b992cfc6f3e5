/* SQLite statements with bound values. The first failure sticks, and every statement after it does nothing.
 */
#pragma once

#include <sqlite3.h>

#include "shared/base/buffer.h"

typedef struct {
    sqlite3 *connection;
    const char *file;
    int failure; /* SQLITE_OK, or the code of the first. */
    Error cause;
    bool damaged; /* A failure has blamed the file itself. It stays set until the owner clears it. */
} Sql;

/* A frozen file is only read, with no lock and no file beside it. */
typedef enum { SQL_NEW, SQL_EXISTING, SQL_FROZEN } SqlAccess;

/* `sql` starts as {0}; an open one is closed first. Borrows `file`. A failure sticks like any other. */
void sql_open(Sql *sql, const char *file, SqlAccess access, int patience_ms);
void sql_close(Sql *sql);

/* Borrows its text or bytes until the statement ends. A list of them ends with {0}. */
typedef struct {
    int type;
    int64_t number;
    Bytes bytes;
} SqlValue;

SqlValue sql_int(int64_t number);
SqlValue sql_text(const char *text);
SqlValue sql_blob(const uint8_t *bytes, size_t size);
#define SQL_VALUES(...) ((const SqlValue[]){__VA_ARGS__, {0}})

/* `values` may be NULL. Step through the result with sql_row() until that is false, which releases it. */
sqlite3_stmt *sql_query(Sql *sql, const char *text, const SqlValue values[]);
bool sql_row(Sql *sql, sqlite3_stmt *query);
/* Runs a statement, and returns the first column of its last row, or 0. */
int64_t sql_run(Sql *sql, const char *text, const SqlValue values[]);
/* Runs several statements that take no values. */
void sql_script(Sql *sql, const char *text);
bool sql_has_table(Sql *sql, const char *name);

/* Printable, and empty for NULL. */
void sql_read_text(sqlite3_stmt *query, int column, char *out, size_t size);
#define SQL_READ_TEXT(query, column, array) sql_read_text((query), (column), (array), sizeof(array))
/* Zeroes unless the column holds exactly `size` bytes. */
void sql_read_blob(sqlite3_stmt *query, int column, uint8_t *out, size_t size);

/* Fails for a cause outside the database. */
void sql_abandon(Sql *sql, const Error *cause);
/* Commits an open transaction, or after a failure rolls it back and reports why. Clears the failure. */
bool sql_finish(Sql *sql, Error *error);
