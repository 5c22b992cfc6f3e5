/* The levels that hosts have brought. Each is on offer in one room, for as long as that is open. */
#pragma once

#include "server/hub/state.h"

struct Upload {
    uint64_t id;
    Stage *stage;
    Entrant sender;
    Ip from;
};

/* Offers the checked `stage` in the host's room, with a reference of its own, renaming it if it must. Returns
 * what is on offer, which is the server's own level if that is the same, or NULL with the reason in `why`. */
const Stage *uploads_add(Hub *hub, const Player *host, Stage *stage, Error *why);
/* Takes them all off offer, and tells the rooms. */
void uploads_withdraw_all(Hub *hub);
/* For a room that closes. */
void uploads_free(Room *room);
