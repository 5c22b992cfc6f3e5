/* Moments as text, always in UTC. */
#pragma once

#include <stdint.h>

typedef enum {
    DATE_FOR_PROGRAMS, /* 2026-12-25T05:30:00Z */
    DATE_FOR_PEOPLE,   /* 2026-12-25 05:30 */
    DATE_FOR_FILES,    /* 20261225-053000 */
} DateStyle;

typedef struct {
    char text[32];
} DateText;

DateText text_of_date(int64_t unix_time, DateStyle style);
