#include "server/store/bans.h"

#include <string.h>

#include "shared/base/memory.h"

static int compare_keys(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* By first address, and then the wider first. */
static int compare_ranges(const void *a, const void *b) {
    const IpRange *left = a, *right = b;
    int order = memcmp(&left->first, &right->first, sizeof(Ip));
    return order ? order : left->bits - right->bits;
}

static int compare_with_range(const void *ip, const void *element) {
    const IpRange *range = element;
    return ip_range_holds(*range, *(const Ip *)ip) ? 0 : memcmp(ip, &range->first, sizeof(Ip));
}

static void sort_for_door(Bans *bans) {
    bans->keys = memory_resize(bans->keys, bans->count + 1, sizeof *bans->keys);
    bans->ranges = memory_resize(bans->ranges, bans->count + 1, sizeof *bans->ranges);
    size_t ranges = bans->key_count = bans->range_count = 0;
    for (const Ban *ban = bans->items; ban && ban < bans->items + bans->count; ban++) {
        if (ip_range_parse(ban->target, &bans->ranges[ranges]))
            ranges++;
        else
            bans->keys[bans->key_count++] = ban->target;
    }
    qsort(bans->keys, bans->key_count, sizeof *bans->keys, compare_keys);
    qsort(bans->ranges, ranges, sizeof *bans->ranges, compare_ranges);
    for (size_t i = 0; i < ranges; i++)
        if (i == 0 || !ip_range_holds(bans->ranges[bans->range_count - 1], bans->ranges[i].first))
            bans->ranges[bans->range_count++] = bans->ranges[i];
}

bool bans_keep_out(const Bans *bans, const char *key, Ip ip) {
    return bans->count > 0 &&
           (bsearch(&key, bans->keys, bans->key_count, sizeof *bans->keys, compare_keys) ||
            bsearch(&ip, bans->ranges, bans->range_count, sizeof *bans->ranges, compare_with_range));
}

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
    sort_for_door(bans);
}

void bans_remove(Bans *bans, const char *target) {
    const Ban *found = bans_find(bans, target);
    if (!found) return;
    size_t index = (size_t)(found - bans->items);
    memmove(bans->items + index, found + 1, (--bans->count - index) * sizeof *found);
    sort_for_door(bans);
}

void bans_free(Bans *bans) {
    free(bans->items);
    free(bans->keys);
    free(bans->ranges);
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
    sort_for_door(bans);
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
