#include "client/session/race_clock.h"

#include <math.h>

#include "shared/base/fixed.h"

static const double TICKS_PER_US = TICKS_PER_SECOND / 1e6;
static const double FRAME_TICKS_MAX =
    TICKS_PER_SECOND / 10.0; /* A longer frame is a hitch, and kills nobody. */
static const double OFFSET_TICKS_MAX = TICKS_PER_SECOND;
static const double HOLD_TICKS_TOLERATED = 6;
static const double DRIFT_MAX = 0.02, DRIFT_AFTER_HOLD = 0.1;

void race_clock_note(RaceClock *clock, int32_t server_tick, uint64_t arrived_us, uint64_t one_way_us) {
    int64_t earliest_us = (int64_t)arrived_us - (int64_t)server_tick * 1000000 / TICKS_PER_SECOND;
    clock->go_times_us[clock->sample_count++ % CLOCK_SAMPLES] = earliest_us;
    /* Delay only ever adds, so the earliest answer is the truest. */
    for (int i = 0; i < min_i32(clock->sample_count, CLOCK_SAMPLES); i++)
        if (clock->go_times_us[i] < earliest_us) earliest_us = clock->go_times_us[i];
    clock->go_us = earliest_us - (int64_t)one_way_us;
}

double race_clock_server_at(const RaceClock *clock, uint64_t now_us) {
    return (double)((int64_t)now_us - clock->go_us) * TICKS_PER_US;
}

double race_clock_advance(RaceClock *clock, uint64_t now_us) {
    if (clock->sample_count == 0) return 0;
    double elapsed = clock->running ? (double)(now_us - clock->advanced_at_us) * TICKS_PER_US : 0;
    double counted = fmin(elapsed, FRAME_TICKS_MAX), server = race_clock_server_at(clock, now_us);
    if (!clock->running || clock->play <= 0) {
        clock->play =
            fmin(server, counted); /* Nothing has moved yet, so it may jump; but never far past GO. */
    } else if (clock->play < server + OFFSET_TICKS_MAX / 2) {
        double drift = counted * (clock->held > HOLD_TICKS_TOLERATED ? DRIFT_AFTER_HOLD : DRIFT_MAX);
        clock->play += counted + fmax(fmin(server - (clock->play + counted), drift), -drift);
    }
    clock->play = fmax(clock->play, server - OFFSET_TICKS_MAX - clock->held);
    clock->held = fmin(clock->held, fmax(server - clock->play, 0));
    clock->server = server;
    clock->running = true;
    clock->advanced_at_us = now_us;
    return elapsed;
}

void race_clock_hold(RaceClock *clock, uint32_t tick) {
    if (clock->play <= tick) return;
    clock->held += clock->play - tick;
    clock->play = tick;
}
