/* Who may not join: a list in memory for the check at the door, and its copy in the database. */
#pragma once

#include "server/store/database.h"
#include "shared/base/unicode.h"

enum { BAN_TARGET_SIZE = 65, BAN_REASON_SIZE = 201 };

typedef struct {
    char target[BAN_TARGET_SIZE]; /* A key in lower-case hexadecimal, or an IP address. */
    char name[NAME_SIZE];         /* Empty if nobody of that key or address was there. */
    char reason[BAN_REASON_SIZE];
    int64_t banned_at;
} Ban;

/* Starts as {0}. */
typedef struct {
    Ban *items;
    size_t count;
} Bans;

const Ban *bans_find(const Bans *bans, const char *target);
/* Replaces a ban of the same target. */
void bans_add(Bans *bans, const Ban *ban);
void bans_remove(Bans *bans, const char *target);
void bans_free(Bans *bans);

/* Adds the stored bans to `bans`. */
bool database_load_bans(Database *database, Bans *bans, Error *error);
bool database_save_ban(Database *database, const Ban *ban, Error *error);
bool database_remove_ban(Database *database, const char *target, Error *error);
