/* A time attack: a race that lasts a set time, in which each player's best run counts.
 *
 * Everyone's first run is the ordinary race, so bots and games of protocol 1 take part. A player who restarts
 * quits that, runs alone, and sends the inputs of each better run, which are simulated here. */
#pragma once

#include "server/hub/state.h"

static inline uint32_t attack_ticks(const Programme *programme) {
    return (uint32_t)programme->attack_minutes * 60 * TICKS_PER_SECOND;
}

/* For a race whose seats are all there. The caller owns the result. */
Attack *attack_create(Race *race);
void attack_destroy(Attack *attack); /* Accepts NULL. */

/* `piece` is untrusted. Nobody can send more ticks than have passed. */
void attack_take_piece(const Player *player, const RunPiece *piece);
/* Simulates some of what has come, and returns how many steps that took. */
uint32_t attack_advance(Room *room);
/* Tells a game of protocol 1, once its one run is over, why the results do not come. */
void attack_explain_wait(Hub *hub, Room *room);
/* Whether a better run may still come. A dropout is waited for only as long as a client keeps calling. */
bool attack_goes_on(const Room *room, uint64_t now_ms);
/* The best time so far of the holder of `key`; 0 if there is none, or no time attack. */
uint32_t attack_best_tick(const Room *room, const PlayerKey *key);

/* Judges the race as race_judge() does, by everyone's best run. The replay races those runs against each
 * other, as far down the results as the finishing window allows. */
void attack_judge(Room *room, Results *results, Replay *replay);
