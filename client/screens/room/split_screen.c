#include "client/screens/room/split_screen.h"

#include "client/screens/guests.h"
#include "client/screens/touch_keys.h"
#include "client/view/panes.h"

static bool guests_are_racing(const Visit *visit) {
    for (int i = 1; i < visit->visitor_count; i++)
        if (visitor_is_racing(&visit->visitors[i])) return true;
    return false;
}

void race_displays_free(RoomScreen *screen) {
    race_display_free(&screen->display);
    for (int i = 0; i < GUESTS_MAX; i++) race_display_free(&screen->guest_displays[i]);
}

/* Once nobody here is racing, they can all watch whoever the first player turns to. */
bool split_screen_is_on(const App *app) {
    const Visit *visit = app->play.visit;
    const Visitor *first = &visit->visitors[0];
    if (visit->visitor_count < 2 || !first->has_scene) return false;
    if (app->ui.touch_in_use) return visit_is_racing(visit); /* The buttons for watching need the room. */
    return guests_are_racing(visit) || first->scene.racers[first->scene.focus].is_you;
}

bool split_screen_show(App *app, RoomScreen *screen) {
    const Visit *visit = screen->visit;
    if (!split_screen_is_on(app)) return false;
    Ui *ui = &app->ui;
    bool pad = ui->pad_in_use, touch = ui->touch_in_use;
    int count = min_i32(visit->visitor_count, guests_count(app) + 1);
    Rect room = canvas_safe_bounds(app->canvas);
    room.h -= touch_strip(app).h;
    Panes panes = panes_begin(app->canvas, room, visit->visitors[0].scene.stage->level->mode, count);
    for (int player = 0; player < count; player++) {
        const Visitor *visitor = &visit->visitors[player];
        const Member *self = session_self(visitor->session);
        pane_enter(app->canvas, &panes, player,
                   self ? &self->entrant : &visit->locals->players[player].entrant);
        ui->pad_in_use = controls_pad_in_use(app->controls, player);
        ui->touch_in_use = touch && player == 0;
        if (visitor->has_scene)
            race_display_show(app, player == 0 ? &screen->display : &screen->guest_displays[player - 1],
                              &visitor->scene, (DisplayStyle){.player = player});
        else
            ui_spinner(ui, rect_centre(canvas_bounds(app->canvas)), 32);
        canvas_leave_pane(app->canvas);
    }
    ui->pad_in_use = pad;
    ui->touch_in_use = touch;
    return true;
}
