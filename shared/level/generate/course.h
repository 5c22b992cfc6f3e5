/* The run generator. */
#pragma once

#include "shared/base/rng.h"
#include "shared/level/level.h"

/* A level `columns` wide, which the caller seals and owns. */
Level *generate_course(int columns, Rng *rng);
