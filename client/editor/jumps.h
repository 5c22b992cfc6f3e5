/* How far a jump from a slot gets, by the real rules and among the real pieces. */
#pragma once

#include "client/editor/blueprint.h"
#include "shared/base/buffer.h"

/* Appends to `path`, as path_note() does, a full jump to the left and one to the right. In a course they are
 * from the floor at or under `slot`, with a run-up; in a tower they are bounces off the piece there. */
void jumps_trace(const Blueprint *blueprint, GridSlot slot, Buffer *path);
/* Where a racer who is put down at `slot` starts. */
Point jumps_footing(const Blueprint *blueprint, GridSlot slot);
