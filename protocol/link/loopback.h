/* Links through memory, for a hub inside the game. Nothing is lost or reordered. One thread only. */
#pragma once

#include "protocol/link/link.h"

/* The caller destroys both ends, in either order. */
typedef struct {
    Transport *server, *client;
} Loopback;

Loopback loopback_create(void);
