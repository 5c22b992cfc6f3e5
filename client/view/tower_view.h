/* Draws the visible part of a tower, as the focus's World has it. */
#pragma once

#include "client/view/frame.h"

/* The meadow at its foot, which lies behind the racers. */
void tower_draw_ground(const Frame *frame);
/* Platforms and springs. */
void tower_draw_footholds(const Frame *frame);
/* Coins, squirrels and the castle. */
void tower_draw_foreground(const Frame *frame);
/* The beanstalks that stand just outside the field. */
void tower_draw_sides(const Frame *frame);

/* Where an object is at the moment drawn, between two ticks. */
Spot tower_object_spot(const Frame *frame, ObjectKind kind, int number);
/* Whether the focus has neither taken it nor crumbled it away. */
bool tower_object_exists(const Frame *frame, ObjectKind kind, int number);
