/* The rows that choose a level and its rules, in the lobby and for solo play. */
#pragma once

#include "client/screens/page.h"
#include "protocol/lobby.h"

enum { SEED_DIGITS = 20, PICKER_ROW_HEIGHT = 44, PICKER_ROW_GAP = 6 };

/* Starts as {0}. */
typedef struct {
    char seed[4 * SEED_DIGITS + 1]; /* As typed. */
    bool typing;
    bool offers_party; /* It takes rivals, and a server that knows it. */
} LevelPicker;

/* Cuts its rows off `space`. `catalog` may be NULL. True if it has changed `level` or `rules`. */
bool level_picker_show(App *app, LevelPicker *picker, Rect *space, const Catalog *catalog, LevelOrigin *level,
                       Rules *rules);
/* The same rows, for those who may not change them. */
void level_picker_show_fixed(App *app, Rect *space, const LevelOrigin *level, Rules rules);
bool rules_picker_show(App *app, Rect box, Rules *rules, bool offers_party);

const char *length_title(Length length);
const char *rules_title(Rules rules);

static inline Rect picker_row(const App *app, Rect *space) {
    return cut_top(space, ui_target(&app->ui, PICKER_ROW_HEIGHT), PICKER_ROW_GAP);
}
