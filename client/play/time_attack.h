/* One player's part in a room's time attack. The first run is the room's race. Each later one is run alone,
 * and sent to the server if it is their best. */
#pragma once

#include "client/controls/intent.h"
#include "client/play/ghost.h"
#include "client/play/solo_run.h"

/* Starts as {0}, and must not be moved. */
typedef struct {
    uint16_t race_number;
    bool running; /* The player has a seat, and time for more runs. */
    bool done;    /* The server knows that no more will come. */
    bool retry_held;
    bool restart_asked;  /* A screen may set it. */
    uint64_t resting_us; /* Since the last run ended. */
    SoloRun run;         /* Has no stage during the first. */
    Ghost best;
    AttackBoard board;
} TimeAttack;

void time_attack_free(TimeAttack *attack);

/* Before session_advance(). It takes Retry out of `intent`, to start afresh on. */
void time_attack_advance(TimeAttack *attack, Session *session, uint64_t frame_us, Intent *intent);
/* Takes the session's scene. In a time attack it adds the board, and shows any later run instead. */
void time_attack_show(TimeAttack *attack, const Session *session, Scene *scene);
/* Gives up the race, and any further runs. */
void time_attack_give_up(TimeAttack *attack, Session *session);
