/* What party rules add to a World. Under other rules it stays {0}. */
#pragma once

#include "shared/base/fixed.h"

/* The numbers are on the wire. */
typedef enum { ITEM_NONE, ITEM_GOO, ITEM_BOLT, ITEM_TURBO, ITEM_BUBBLE, ITEM_ROCKET, ITEM_COUNT } Item;

enum { PUDDLES_MAX = 4 };

/* Goo that lies in this World. */
typedef struct {
    Point at;      /* Its middle, on the floor. */
    uint32_t tick; /* When it appeared; 0 for none. */
    uint8_t sender;
} Puddle;

/* Each `until` is the first tick in which the thing no longer holds. Senders are seats. */
typedef struct {
    uint32_t salt; /* The race's: with the seat, it decides which item each gate gives. */
    uint8_t seat;
    uint32_t gates; /* How many it has passed. */
    Fixed pace;     /* The progress to keep up with, by the last page. */
    Point footing;  /* Where it last stood on a floor that stays put. */

    Item held, used; /* `used` is the last one. */
    uint32_t held_until, used_tick;
    uint32_t turbo_until, bubble_until, rocket_until;
    int32_t rocket_goal; /* A platform's number, or a cell's offset. */

    uint32_t bolt_tick; /* From when a bolt strikes; 0 if none is coming. */
    uint8_t bolt_sender;
    Puddle puddles[PUDDLES_MAX]; /* The newest first. */
    Item hit_by;                 /* The last attack that reached it, blocked or not. */
    uint8_t hit_sender;
    uint32_t hit_tick, frozen_until;
} PartyState;
