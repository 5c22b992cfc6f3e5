/* The hand-made levels that can be played alone: those installed with the game, and the player's own. */
#pragma once

#include "protocol/lobby.h"

/* Starts as {0}. */
typedef struct {
    Catalog catalog;
    char *paths[CATALOG_MAX];
} LevelShelf;

/* Adds each level file and map in `folder`, if there is one. False, naming the first, if any is unusable. */
bool level_shelf_add_folder(LevelShelf *shelf, const char *folder, Error *warning);
void level_shelf_free(LevelShelf *shelf);

/* Reads or generates the level; a random or daily origin gets its seed here. The caller owns the result. */
Stage *level_shelf_stage(const LevelShelf *shelf, LevelOrigin origin, Rules rules, Error *error);
/* Reads the levels that have a finish, for a hub, and returns how many. The caller releases each. */
int level_shelf_load_raceable(const LevelShelf *shelf, Stage *stages[static CATALOG_MAX]);
/* As level_shelf_stage(), for any origin but a file. */
Stage *generated_stage(LevelOrigin origin, Rules rules);
/* The index of the level called `name`, or -1. */
int catalog_find(const Catalog *catalog, const char *name);
