/* Reads a level from a file. */
#pragma once

#include "shared/level/level.h"

/* A sealed level that the caller owns, or NULL. */
Level *level_load(const char *path, Error *error);
/* The same, but refuses a level that cannot be raced. */
Level *level_load_raceable(const char *path, Error *error);
