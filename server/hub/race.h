/* One race: a World for each seat, stepped through that racer's inputs and never past the race clock. */
#pragma once

#include "protocol/endpoint.h"
#include "protocol/racing.h"
#include "protocol/results.h"
#include "shared/pilot/pilot.h"
#include "shared/race/diary.h"
#include "shared/race/replay.h"

typedef struct Player Player;

typedef struct {
    Player *player;   /* NULL for a house bot, and while the racer is cut off. */
    Pilot *pilot;     /* House bots only. */
    uint32_t fatigue; /* Its imagined steps, less those that it has recovered from. */
    bool resting;
    Tape tape; /* Up to the World's tick what was applied; after it, what came early. */
    uint32_t epoch, corrections;
    uint32_t hash_tick; /* When the World should have `hash`; 0 if the client has promised nothing. */
    uint16_t hash;
    bool correction_due;
    bool holds_level;
    bool played;   /* Some input of theirs was not neutral. */
    bool absent;   /* Never started, so is in no result. */
    bool quitting; /* Quits once the inputs that have come are used up. */
    bool quit;
    bool renamed;       /* Its player has changed their name or character since. */
    bool may_run_again; /* In a time attack, also after quitting the first run. */
    bool vacated;       /* The racer chose to leave the room, or was made to. */
    uint64_t cut_off_at_ms;
    uint32_t active_tick; /* Of the last input that was not neutral, or the last rejoin. */
    SeatSet distant;      /* From whoever follows this racer. */
    World world;
    Diary diary;
    uint64_t instance; /* Of the client that last sat here. */
    Ip ip;             /* Likewise. */
    Entrant entrant;
    Digest name_key;
} Seat;

typedef struct {
    uint16_t number;
    Stage *stage;
    uint32_t grace_ticks;
    int32_t clock;        /* Ticks since GO. */
    uint32_t winner_tick; /* Or 0. */
    int64_t started_at;
    Mail mail;
    uint32_t step_cost; /* The most that a step on this level takes, in steps on a plain one. */
    uint32_t snapshot_count;
    int next_seat; /* Whose turn it is. */
    int seat_count;
    Seat seats[];
} Race;

typedef struct {
    uint64_t steps, corrections;
} RaceWork;

/* Takes over the reference to `stage`. */
Race *race_create(uint16_t number, Stage *stage, uint32_t grace_ticks, int capacity);
void race_destroy(Race *race); /* Accepts NULL. */
/* Set the mail's salt first. */
Seat *race_add_seat(Race *race, const Entrant *entrant);
/* The seat that belongs to `key`, or NULL. */
Seat *race_find_seat(Race *race, const PlayerKey *key);

/* Whether its World still has ticks to go. */
bool race_is_running(const Race *race, const Seat *seat);
/* Whether its racer, finished or not, belongs here until the results, even if cut off. A room gives away the
 * place of one who does not, so this never turns true while the racer is away. */
bool seat_is_kept(const Seat *seat);
/* Gives the seat to a client. One that has lost its memory of the race is sent its World. */
void seat_take(Seat *seat, Player *player, uint64_t instance, Ip ip);
/* `batch` is untrusted. */
void race_accept_inputs(Race *race, Seat *seat, const InputBatch *batch);
/* Moves the clock on, and every World as far as its inputs and the clock allow. If that is much work,
 * some Worlds wait for the next call, which costs them nothing. */
RaceWork race_advance(Race *race, int32_t clock);

void race_sight(const Race *race, Snapshot *snapshot);
/* Judges every World as it stands. Fills all of `results` but `saved` and `cup`; the caller frees `replay`,
 * which takes over the mail.
 */
void race_judge(Race *race, Results *results, Replay *replay);
