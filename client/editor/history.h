/* Undo and redo. A step is the bytes in which a blueprint changed, so no kind of edit needs an inverse. */
#pragma once

#include "client/editor/blueprint.h"
#include "shared/base/buffer.h"

enum { HISTORY_BYTES_MAX = 32 << 20 }; /* Past this, the oldest steps are forgotten. */

typedef struct {
    Blueprint *settled; /* As of the last step. */
    Buffer *steps;
    int count, done; /* Those from `done` on have been undone. */
} History;

History history_start(const Blueprint *blueprint);
void history_free(History *history);

/* Makes a step of all that has changed since the last. False if nothing has. */
bool history_commit(History *history, const Blueprint *blueprint);
/* Takes back all that has changed since the last step. */
void history_revert(const History *history, Blueprint *blueprint);
/* Each is false if there is no such step. */
bool history_undo(History *history, Blueprint *blueprint);
bool history_redo(History *history, Blueprint *blueprint);
