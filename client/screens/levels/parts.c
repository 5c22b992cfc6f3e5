/* What the screens for levels have in common. */
#include <stdio.h>

#include "client/screens/levels/levels.h"
#include "client/screens/racer_row.h"
#include "client/view/level_picture.h"
#include "shared/language/language.h"

enum { PICTURE_RADIUS = 10, PICTURE_MAT = 4 };

Session *room_session(const App *app) {
    Session *session = app->play.visit ? visit_session(app->play.visit) : NULL;
    return session && session_self(session) ? session : NULL;
}

const char *theme_title(Theme theme) {
    static const char *const titles[THEME_COUNT] = {N_("Meadow"), N_("Dunes"), N_("Glacier"), N_("Cavern")};
    return _(titles[theme]);
}

LevelFacts level_facts(const Level *level) {
    LevelFacts facts;
    int length = level->has_finish ? (level->distance + UNIT / 2) / UNIT : level->course.columns;
    if (*level->labels.author)
        snprintf(facts.text, sizeof facts.text, _("%s  ·  %d m  ·  by %s"), mode_title(level->mode), length,
                 level->labels.author);
    else
        snprintf(facts.text, sizeof facts.text, _("%s  ·  %d m"), mode_title(level->mode), length);
    return facts;
}

void level_picture_show(App *app, const Level *level, Rect box, Color behind) {
    if (!level) {
        canvas_panel(app->canvas, box, PICTURE_RADIUS, COLOR_INK);
        return;
    }
    level_thumbnail_draw(app->canvas, level, box);
    canvas_outline(app->canvas, rect_inset(box, -PICTURE_MAT, -PICTURE_MAT), PICTURE_RADIUS + PICTURE_MAT,
                   PICTURE_MAT + 1, behind);
    canvas_outline(app->canvas, box, PICTURE_RADIUS, 2, COLOR_INK);
}
