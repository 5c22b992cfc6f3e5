/* The screens for hand-made levels, which open one another. */
#pragma once

#include "client/editor/blueprint.h"
#include "client/play/library.h"
#include "client/screens/page.h"

/* Takes over `blueprint`. Changes go to the file at `path`, or for NULL to a new one in the profile. */
void editor_screen_open(App *app, Blueprint *blueprint, const char *path);
/* Copies what it needs of `entry`, which has a stage or a problem. */
void level_page_open(App *app, const LibraryEntry *entry);

/* These two take over the reference to `stage`. A test that is `whole`, and finishes, is kept if it is the
 * player's best. Its way is appended to `path`, which may be NULL. */
void test_run_open(App *app, Stage *stage, bool whole, Buffer *path);
/* Makes it the room's next level, and sends it first if the server lacks it. */
void sending_screen_open(App *app, Stage *stage);
/* Goes back to whatever opened the level browser. */
void levels_screen_close(App *app);

/* The first player's, while they are in a room; else NULL. */
Session *room_session(const App *app);
const char *theme_title(Theme theme);

typedef struct {
    char text[2 * NAME_SIZE];
} LevelFacts;

/* "Run · 240 m · by Pip". */
LevelFacts level_facts(const Level *level);
/* With rounded corners on a plate of `behind`. `level` may be NULL while it is on its way. */
void level_picture_show(App *app, const Level *level, Rect box, Color behind);
