/* A level written in a test, and one World on it that the test may rearrange at will. */
#pragma once

#include "shared/world/world.h"
#include "tests/unit/check.h"

#define NEUTRAL ((Input){0})
#define LEFT ((Input){.accel = -ACCEL_MAX})
#define RIGHT ((Input){.accel = ACCEL_MAX})
#define JUMP ((Input){.jump = true})
#define RETRY ((Input){.retry = true})

typedef struct {
    Level *level;
    World world;
} Sandbox;

/* `objects` are lines of a level file. Unless they have a castle, it is far overhead. */
Sandbox sandbox_tower(Rules rules, const char *objects);
/* `start` is "X Y"; `grid` has the rows, from the top. */
Sandbox sandbox_course(Rules rules, const char *start, const char *grid);
/* The same in a later format than 1. */
Sandbox sandbox_tower_in(int format, Rules rules, const char *objects);
Sandbox sandbox_course_in(int format, Rules rules, const char *start, const char *grid);
void sandbox_free(Sandbox *box);

/* Returns the events of all the ticks. */
unsigned sandbox_play(Sandbox *box, Input input, int ticks);
/* Plays until one of `events` and returns its tick; fails the test if none comes. */
uint32_t sandbox_await(Sandbox *box, Input input, unsigned events);
/* Climb: plays one tick that brings the player to (x, y), with `vy` as its speed. Returns the events. */
unsigned sandbox_arrive(Sandbox *box, Fixed x, Fixed y, Fixed vy);
