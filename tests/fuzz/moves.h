/* Plays a fuzzer's input on a Rig: a byte of options, then moves, each a byte that picks it and its client.
 */
#pragma once

#include "tests/fuzz/rig.h"

/* One dishonest move on the connection of `client`, read from `script`. */
typedef void Forgery(RigClient *client, Bytes *script);

/* Mixes `forge` with what honest players and hosts do. */
void moves_play(Bytes script, Forgery *forge, bool headless);
/* Appends a packet to `out`: one that really passed on this connection, altered, or one made up. */
void moves_forge_packet(const RigClient *client, Bytes *script, Buffer *out);
