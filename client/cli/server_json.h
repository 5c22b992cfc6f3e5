/* A server's answer as JSON, for `status` and `discover`. */
#pragma once

#include <jansson.h>
#include <math.h>

#include "client/net/finder.h"

/* The caller owns the result. */
static inline json_t *server_json(const FoundServer *server) {
    const ServerStatus *status = &server->status;
    return json_pack("{s:s, s:s, s:i, s:i, s:i, s:f, s:b}", "name", status->name, "version", status->version,
                     "players", status->players, "max_players", status->max_players, "rooms", status->rooms,
                     "ping_ms", round(server->ping_ms * 10) / 10, "needs_password", status->needs_password);
}
