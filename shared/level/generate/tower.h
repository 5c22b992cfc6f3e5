/* The climb generator. */
#pragma once

#include "shared/base/rng.h"
#include "shared/level/level.h"

/* A level about `height` units tall, which the caller seals and owns. */
Level *generate_tower(int height, Rng *rng);
