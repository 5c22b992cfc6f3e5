/* Who may not join: a list in memory for the check at the door, and its copy in the database. */
#pragma once

#include "protocol/endpoint.h"
#include "server/store/database.h"
#include "shared/base/unicode.h"

enum { BAN_TARGET_SIZE = 65, BAN_REASON_SIZE = 201 };

typedef struct {
    char target[BAN_TARGET_SIZE]; /* A key in lower-case hexadecimal, an IP address or a range. */
    char name[NAME_SIZE];         /* Empty if nobody of that key or address was there. */
    char reason[BAN_REASON_SIZE];
    int64_t banned_at;
} Ban;

/* Starts as {0}. */
typedef struct {
    Ban *items; /* The oldest first. */
    size_t count;
    /* For the door, sorted. No range holds another. */
    const char **keys;
    IpRange *ranges;
    size_t key_count, range_count;
} Bans;

/* Two binary searches, since any stranger can make the server ask. `key` is spelt as in a Ban. */
bool bans_keep_out(const Bans *bans, const char *key, Ip ip);
const Ban *bans_find(const Bans *bans, const char *target);
/* Replaces a ban of the same target. */
void bans_add(Bans *bans, const Ban *ban);
void bans_remove(Bans *bans, const char *target);
void bans_free(Bans *bans);

/* Adds the stored bans to `bans`. */
bool database_load_bans(Database *database, Bans *bans, Error *error);
bool database_save_ban(Database *database, const Ban *ban, Error *error);
bool database_remove_ban(Database *database, const char *target, Error *error);
