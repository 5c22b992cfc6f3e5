#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "client/view/characters.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

typedef struct {
    char name[NAME_SIZE]; /* As typed; the setting holds it cleaned. */
} SettingsScreen;

static void show_player(App *app, SettingsScreen *screen, Rect space) {
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    ui_heading(ui, &space, "Racer");
    Rect character = cut_bottom(&space, ROW_HEIGHT, 0), name = cut_top(&space, ROW_HEIGHT, GAP);
    int step = ui_stepper(ui, character, "Character", character_name(settings->character));
    settings->character = (settings->character + step + CAST_SIZE) % CAST_SIZE;
    if (ui_field(ui, name, (Field){"Your name", screen->name, NAME_CHARACTERS, false}) == FIELD_SUBMITTED)
        ui_focus_on(ui, character);
    char cleaned[NAME_SIZE];
    unicode_clean(cleaned, NAME_CHARACTERS, screen->name);
    if (*cleaned) TEXT_COPY(settings->name, cleaned);

    Vec floor = {rect_centre(space).x, rect_bottom(space) - 16};
    for (int offset = -1; offset <= 1; offset++) {
        float size = offset ? 60 : 96;
        Rect box = {floor.x + offset * 140 - size / 2, floor.y - size, size, size};
        character_draw(app->canvas, settings->character + offset + CAST_SIZE, offset ? ACT_IDLE : ACT_CHEER,
                       ui->seconds, box, (SpriteStyle){.fade = offset ? 0.6F : 0});
    }
}

static void show_sound(App *app, Rect space) {
    Volumes *volumes = &app->profile.settings.volumes;
    ui_heading(&app->ui, &space, "Sound");
    ui_percent_slider(&app->ui, cut_top(&space, ROW_HEIGHT, 8), "Effects", &volumes->effects);
    ui_percent_slider(&app->ui, cut_top(&space, ROW_HEIGHT, 8), "Music", &volumes->music);
    ui_toggle(&app->ui, cut_top(&space, ROW_HEIGHT, 8), "Mute", &volumes->muted);
}

static void show_picture(App *app, Rect space) {
    Settings *settings = &app->profile.settings;
    ui_heading(&app->ui, &space, "Picture");
    ui_toggle(&app->ui, cut_top(&space, ROW_HEIGHT, 8), "Fullscreen", &settings->fullscreen);
    ui_toggle(&app->ui, cut_top(&space, ROW_HEIGHT, 8), "Reduced motion", &settings->reduced_motion);
    ui_toggle(&app->ui, cut_top(&space, ROW_HEIGHT, 8), "Ghosts", &settings->ghosts);
    ui_toggle(&app->ui, cut_top(&space, ROW_HEIGHT, 8), "Network figures", &app->network_overlay);
}

static void show_steering(App *app, Rect space) {
    ControlSettings *controls = controls_settings(app->controls);
    ui_heading(&app->ui, &space, "Controls");
    if (ui_button(&app->ui, cut_top(&space, BUTTON_HEIGHT, 8), NULL, "Keys and buttons"))
        bindings_screen_open(app);
    if (ui_toggle(&app->ui, cut_top(&space, ROW_HEIGHT, 8), "Rumble", &controls->rumble))
        controls_rumble(app->controls, 0.6F, 200);
    Rect tilt = cut_top(&space, ROW_HEIGHT, 8);
    if (controls_can_tilt(app->controls))
        ui_toggle(&app->ui, tilt, "Tilt to steer", &controls->tilt);
    else
        ui_fact(&app->ui, tilt, "Tilt to steer", "No sensor");
}

static void show(App *app, void *state) {
    Ui *ui = &app->ui;
    Rect space = page_column(page_begin(app, "settings", "Settings"), 1000);
    Rect left = column_of(space, 0, 2), right = column_of(space, 1, 2);
    Rect sound = cut_bottom(&left, 240, GAP + 4), steering = cut_bottom(&right, 240, GAP + 4);
    show_player(app, state, ui_card(ui, left));
    show_sound(app, ui_card(ui, sound));
    show_picture(app, ui_card(ui, right));
    show_steering(app, ui_card(ui, steering));
    if (page_end(app, NULL)) app_close_screen(app);
}

static void close_screen(App *app, void *state) {
    (void)state;
    app_save_settings(app);
}

void settings_screen_open(App *app) {
    static const ScreenType type = {.show = show, .close = close_screen};
    SettingsScreen *screen = NEW(SettingsScreen);
    TEXT_COPY(screen->name, app->profile.settings.name);
    app_open_screen(app, &type, screen);
}
