/* The points of a series of races. */
#pragma once

#include "protocol/results.h"

/* Adds a race to the cup in `results`, whose racers are matched by key. */
void cup_add_race(Results *results);
