/* What one player asks of their racer in one frame, which may hold any number of ticks. Needs no SDL. */
#pragma once

#include "shared/world/input.h"

enum { LOCAL_PLAYERS_MAX = 4 };

/* {0} asks for nothing. */
typedef struct {
    Input next; /* For the next tick: what is held, and what was tapped since the last one. */
    Input held; /* For the ticks after it. */
    bool used;  /* A tick has taken it. */
} Intent;

static inline Input intent_take(Intent *intent) {
    Input input = intent->next;
    *intent = (Intent){intent->held, intent->held, true};
    return input;
}
