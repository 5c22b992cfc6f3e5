/* A level on its way from a room's host: admitted, received, checked elsewhere, and answered. */
#pragma once

#include "server/hub/state.h"

/* Takes a piece of a DOCUMENT_UPLOAD. */
void delivery_take_chunk(Hub *hub, Player *player, const Chunk *chunk);
void delivery_destroy(LevelDelivery *delivery); /* Accepts NULL. */
