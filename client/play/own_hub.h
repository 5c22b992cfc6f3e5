/* Quick race's hub, which runs inside the game and is reached through memory. */
#pragma once

#include "protocol/link/link.h"

typedef struct OwnHub OwnHub;

/* Keeps its records in the folder `data`, where the platform can. NULL on failure. */
OwnHub *own_hub_open(const char *data, Error *error);
/* Judges and saves a running race. Accepts NULL. */
void own_hub_close(OwnHub *own);

/* Every frame. */
void own_hub_update(OwnHub *own, uint64_t now_us);
/* The players' end of the way in, which the hub owns. */
Transport *own_hub_transport(const OwnHub *own);
/* On loopback, for scripts and bots; 0 if there is none. */
int own_hub_port(const OwnHub *own);
