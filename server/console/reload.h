/* Puts settings, levels and bans into force: at start-up, and again on `reload`, read off the loop. */
#pragma once

#include "server/config/levels.h"
#include "server/config/settings_load.h"
#include "server/console/console.h"
#include "server/services/services.h"

void settings_apply(Services *services, const ServerSettings *settings, const Levels *levels);

typedef struct Reload Reload;

/* The owner fills in the first four, and keeps it and them until the loop has run out of work. */
typedef struct {
    uv_loop_t *loop;
    Services *services;
    CommandLine line;
    const ServerSettings *at_start; /* For the settings that only a restart changes. */
    Reload *running, *next;
} Reloader;

/* One runs at a time, and requests that come meanwhile share the next, so the latest files win. If anything
 * is wrong, nothing changes. `caller` is NULL for a signal. */
void reload_request(Reloader *reloader, Caller *caller);
