/* The server's race clock as a client can tell it, and the clock that the player's World follows. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { CLOCK_SAMPLES = 64 };

/* Starts as {0}. Both clocks are in ticks since GO. */
typedef struct {
    int64_t go_times_us[CLOCK_SAMPLES]; /* When GO was, by each recent snapshot, late by its delay. */
    int sample_count;
    int64_t go_us;
    bool running;
    uint64_t advanced_at_us;
    double server; /* The best guess. */
    double play;   /* Smooth, and after a hitch up to a second behind. */
    double held;   /* How much further behind it may be, for having been held. */
} RaceClock;

void race_clock_note(RaceClock *clock, int32_t server_tick, uint64_t arrived_us, uint64_t one_way_us);
/* The best guess at the server's clock. There must have been a note. */
double race_clock_server_at(const RaceClock *clock, uint64_t now_us);
/* Returns the ticks of real time since the last call. Does nothing before the first note. */
double race_clock_advance(RaceClock *clock, uint64_t now_us);
/* Keeps the player's clock from passing `tick`. It makes the time up afterwards by running a little fast. */
void race_clock_hold(RaceClock *clock, uint32_t tick);
