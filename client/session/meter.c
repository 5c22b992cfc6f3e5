#include "client/session/meter.h"

#include <math.h>

enum { ROUND_TRIP_MS_MAX = 5000, PERIOD_US = 1000000, MISSED_COUNTED_MAX = 100 };

static void blend(float *average, float sample, float weight) {
    *average += (sample - *average) * weight;
}

void meter_note_echo(Meter *meter, const Echo *echo, uint64_t now_us) {
    int round_trip_ms = max_i32((uint16_t)(now_us / 1000 - echo->stamp) - echo->held_ms, 0);
    if (round_trip_ms > ROUND_TRIP_MS_MAX) return;
    blend(&meter->ping_ms, (float)round_trip_ms, meter->round_trip_count ? 0.25F : 1);
    meter->round_trips_ms[meter->round_trip_count++ % ROUND_TRIPS_KEPT] = (uint16_t)round_trip_ms;
}

void meter_note_snapshot(Meter *meter, const Snapshot *snapshot, uint64_t now_us) {
    static const float LOSS_WEIGHT = 0.01F;
    bool clocked = snapshot->phase == PHASE_COUNTDOWN || snapshot->phase == PHASE_RACING;
    int32_t ticks = snapshot->clock - meter->last_clock;
    if (clocked && meter->last_snapshot_us && ticks <= 0 && ticks > -TICKS_PER_SECOND) {
        if (ticks < 0)
            meter->loss = fmaxf(meter->loss - LOSS_WEIGHT, 0); /* Counted as lost, but only late. */
        return;
    }
    if (clocked && meter->last_snapshot_us && ticks > 0) {
        float expected_ms = (float)ticks * 1000 / TICKS_PER_SECOND;
        blend(&meter->jitter_ms, fabsf((float)(now_us - meter->last_snapshot_us) / 1000 - expected_ms),
              1.0F / 16);
        for (int missed = min_i32(ticks / TICKS_PER_SNAPSHOT - 1, MISSED_COUNTED_MAX); missed > 0; missed--)
            blend(&meter->loss, 1, LOSS_WEIGHT);
        blend(&meter->loss, 0, LOSS_WEIGHT);
    }
    meter->last_clock = snapshot->clock;
    meter->last_snapshot_us = clocked ? now_us : 0;
}

void meter_advance(Meter *meter, uint64_t bytes_sent, uint64_t now_us) {
    if (now_us < meter->period_began_us + PERIOD_US) return;
    float seconds = (float)(now_us - meter->period_began_us) / 1e6F;
    meter->bytes_in_per_second = (float)(meter->bytes_received - meter->received_before) / seconds;
    meter->bytes_out_per_second = (float)(bytes_sent - meter->sent_before) / seconds;
    meter->received_before = meter->bytes_received;
    meter->sent_before = bytes_sent;
    meter->period_began_us = now_us;
}

uint64_t meter_one_way_us(const Meter *meter) {
    int quickest_ms = meter->round_trips_ms[0];
    for (int i = 1; i < min_i32(meter->round_trip_count, ROUND_TRIPS_KEPT); i++)
        quickest_ms = min_i32(quickest_ms, meter->round_trips_ms[i]);
    return (uint64_t)quickest_ms * 500;
}
