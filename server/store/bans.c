#include "server/store/bans.h"

#include <string.h>

#include "shared/base/memory.h"

const Ban *bans_find(const Bans *bans, const char *target) {
    for (size_t i = 0; i < bans->count; i++)
        if (strcmp(bans->items[i].target, target) == 0) return &bans->items[i];
    return NULL;
}

static void append(Bans *bans, const Ban *ban) {
    bans->items = memory_resize(bans->items, bans->count + 1, sizeof *ban);
    bans->items[bans->count++] = *ban;
}

void bans_add(Bans *bans, const Ban *ban) {
    bans_remove(bans, ban->target);
    append(bans, ban);
}

void bans_remove(Bans *bans, const char *target) {
    const Ban *found = bans_find(bans, target);
    if (!found) return;
    size_t index = (size_t)(found - bans->items);
    memmove(bans->items + index, found + 1, (--bans->count - index) * sizeof *found);
}

void bans_free(Bans *bans) {
    free(bans->items);
    *bans = (Bans){0};
}

bool database_load_bans(Database *database, Bans *bans, Error *error) {
    Sql *sql = &database->sql;
    sqlite3_stmt *query =
        sql_query(sql, "SELECT target, name, reason, banned_at FROM bans ORDER BY rowid", NULL);
    while (sql_row(sql, query)) {
        Ban ban = {.banned_at = sqlite3_column_int64(query, 3)};
        SQL_READ_TEXT(query, 0, ban.target);
        SQL_READ_TEXT(query, 1, ban.name);
        SQL_READ_TEXT(query, 2, ban.reason);
        append(bans, &ban);
    }
    return sql_finish(sql, error);
}

bool database_save_ban(Database *database, const Ban *ban, Error *error) {
    sql_run(&database->sql, "INSERT OR REPLACE INTO bans VALUES (?, ?, ?, ?)",
            SQL_VALUES(sql_text(ban->target), sql_text(ban->name), sql_text(ban->reason),
                       sql_int(ban->banned_at)));
    return sql_finish(&database->sql, error);
}

bool database_remove_ban(Database *database, const char *target, Error *error) {
    sql_run(&database->sql, "DELETE FROM bans WHERE target = ?", SQL_VALUES(sql_text(target)));
    return sql_finish(&database->sql, error);
}
