/* Turning tilt steering on, and telling the game how the player holds the device. */
#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "client/view/characters.h"
#include "shared/language/language.h"

enum { FIGURE_SIZE = 64, METER_HEIGHT = 112 };

/* The player's character stands as far from the middle as they would be steering. */
static void draw_meter(App *app, Rect box) {
    Rect track = rect_inset(cut_bottom(&box, 10, 0), FIGURE_SIZE / 2.0F, 0);
    float share = (float)controls_tilt(app->controls) / ACCEL_MAX;
    canvas_panel(app->canvas, track, 5, COLOR_INK);
    canvas_circle(app->canvas, rect_centre(track), 8, share == 0 ? COLOR_GOOD : COLOR_MUTED);
    Vec centre = {rect_centre(track).x + share * track.w / 2, track.y - FIGURE_SIZE / 2.0F - 4};
    character_draw(app->canvas, app->profile.settings.character, share == 0 ? ACT_IDLE : ACT_WALK,
                   app->ui.seconds, rect_around(centre, FIGURE_SIZE, FIGURE_SIZE),
                   (SpriteStyle){.mirrored = share < 0});
}

static const char *advice(App *app) {
    if (!controls_settings(app->controls)->tilt) return _("Lean the device, or the gamepad, to steer.");
    return controls_has_felt_tilt(app->controls)
               ? _("Hold it as you like to play, then set that as straight.")
               : _("No movement felt yet. Allow the sensor if you are asked.");
}

static void show(App *app, void *state) {
    (void)state;
    Ui *ui = &app->ui;
    ControlSettings *settings = controls_settings(app->controls);
    Rect space = page_card(app, page_begin(app, SHOWING_TILT, _("Tilt")), 560, 364);
    ui_toggle(ui, row_cut(ui, &space), _("Tilt to steer"), &settings->tilt);
    draw_meter(app, cut_top(&space, METER_HEIGHT, GAP));
    if (settings->tilt &&
        ui_button(ui, cut_bottom(&space, BUTTON_HEIGHT, GAP), "icon_check", _("This is straight")))
        controls_calibrate_tilt(app->controls);
    ui_notice(ui, space, advice(app));
    if (page_end(app, NULL)) app_close_screen(app);
}

void tilt_screen_open(App *app) {
    static const ScreenType type = {.show = show};
    app_open_screen(app, &type, NULL);
}
