/* The people at this screen, and where their races are kept. */
#pragma once

#include "client/controls/intent.h"
#include "protocol/identity.h"
#include "shared/os/file.h"
#include "shared/race/entrant.h"

typedef struct {
    Identity identity;
    Entrant entrant;
} LocalPlayer;

typedef struct {
    Path profile; /* The first player's folder. */
    int count;
    LocalPlayer players[LOCAL_PLAYERS_MAX];
} Locals;
