/* What this platform can offer. A screen leaves out what it cannot. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool can_host, can_search, can_quit;
    /* The profile is no folder that the player can open, so its key travels by storage_export(). */
    bool hides_profile;
    /* The link to the server that the game itself came from, without a room; NULL for an installed game. */
    const char *home_link;
} Abilities;

Abilities platform_abilities(void);
