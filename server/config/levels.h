/* The hand-made levels that a server offers: --level, and those of the levels folder. */
#pragma once

#include "server/config/settings.h"

/* Starts as {0}. Holds a reference to each stage. */
typedef struct {
    Stage *stages[CATALOG_MAX];
    bool unsolved[CATALOG_MAX]; /* The solver found no route. People may, so the level is still offered. */
    int count;
    const Stage *chosen;    /* That of --level, or NULL. */
    Playlist playlist;      /* That of --playlist, with its hand-made levels found. */
    bool playlist_is_wrong; /* That is why loading failed. */
    Error *warnings;        /* Owned: what maps hold that was not understood, and files that were left out. */
    int warning_count;
} Levels;

/* Also solves the host's own levels, to give long ones a longer time limit. Blocks, so it is for start-up or
 * the thread pool. Free `levels` either way. */
bool levels_load(Levels *levels, const ServerSettings *settings, Error *error);
/* What the hub needs of both. */
HubSettings levels_hub_settings(const Levels *levels, const ServerSettings *settings);
void levels_free(Levels *levels);
