/* A hub as a server with no flags sets it up. */
#pragma once

#include "server/hub/hub.h"

static inline HubSettings usual_hub_settings(void) {
    return (HubSettings){.name = "Hoprace",
                         .uploads = true,
                         .max_players = 256,
                         .room_size = 16,
                         .min_players = 1,
                         .max_per_address = 32,
                         .grace_seconds = 5,
                         .ready_wait_seconds = 20,
                         .room = {.level = {.length = LENGTH_NORMAL}, .bot_skill = SKILL_NORMAL}};
}
