/* What the hub needs from outside, answered from the store and the log. Also holds the bans in force. */
#pragma once

#include "server/log/log.h"
#include "server/store/bans.h"
#include "server/store/store.h"

typedef struct UploadCheck UploadCheck;

/* Whoever fills this in owns its parts, and keeps them until the store's jobs have run out. */
typedef struct {
    uv_loop_t *loop;
    Log *log;
    Store *store;
    Hub *hub;
    Bans bans;
    UploadCheck *checks; /* A queue, whose first is running. */
} Services;

HubServices services_for_hub(Services *services);
StoreEvents services_for_store(Services *services);

typedef struct {
    char text[2 * KEY_SIZE + 1];
} KeyText;

KeyText key_text(const PlayerKey *key);
