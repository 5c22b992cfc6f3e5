/* Timing frames, for the benchmarks that draw. */
#pragma once

#include <stdlib.h>
#include <time.h>

/* Processor time, which other programs on the machine do not add to. */
static inline double cpu_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static inline int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

typedef struct {
    double mean, median, p99;
} FrameTimes;

/* Sorts `times`. */
static inline FrameTimes frame_times_of(double times[], int count) {
    double total = 0;
    for (int i = 0; i < count; i++) total += times[i];
    qsort(times, (size_t)count, sizeof times[0], compare_times);
    return (FrameTimes){total / count, times[count / 2], times[count * 99 / 100]};
}
