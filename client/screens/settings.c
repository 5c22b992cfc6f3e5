#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "client/view/characters.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { SAVE_PERIOD_US = 500000 };

typedef struct {
    char name[NAME_SIZE]; /* As typed; the setting holds it cleaned. */
    uint64_t save_at_us;
} SettingsScreen;

static void show_player(App *app, SettingsScreen *screen, Rect space) {
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    ui_heading(ui, &space, _("Racer"));
    Rect key = {0}, character = cut_bottom(&space, ui_target(ui, ROW_HEIGHT), 0),
         name = cut_top(&space, ui_target(ui, ROW_HEIGHT), GAP);
    if (app->abilities.hides_profile) key = cut_right(&name, 144, 8);
    int step = ui_stepper(ui, character, _("Character"), character_name(settings->character));
    settings->character = (settings->character + step + CAST_SIZE) % CAST_SIZE;
    if (ui_field(ui, name, (Field){_("Your name"), screen->name, NAME_CHARACTERS, false}) == FIELD_SUBMITTED)
        ui_focus_on(ui, character);
    if (key.w > 0 && ui_button(ui, key, "icon_lock", _("Key"))) key_screen_open(app);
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
    ui_heading(&app->ui, &space, _("Sound"));
    ui_percent_slider(&app->ui, row_cut(&app->ui, &space), _("Effects"), &volumes->effects);
    ui_percent_slider(&app->ui, row_cut(&app->ui, &space), _("Music"), &volumes->music);
    ui_toggle(&app->ui, row_cut(&app->ui, &space), _("Mute"), &volumes->muted);
}

static void show_picture(App *app, Rect space) {
    Settings *settings = &app->profile.settings;
    ui_heading(&app->ui, &space, _("Picture"));
    if (ui_button(&app->ui, row_cut(&app->ui, &space), NULL, _("Language and text")))
        reading_screen_open(app);
    ui_toggle(&app->ui, row_cut(&app->ui, &space), _("Fullscreen"), &settings->fullscreen);
    ui_toggle(&app->ui, row_cut(&app->ui, &space), _("Ghosts"), &settings->ghosts);
    ui_toggle(&app->ui, row_cut(&app->ui, &space), _("Network figures"), &app->network_overlay);
}

static void show_steering(App *app, Rect space) {
    ControlSettings *controls = controls_settings(app->controls);
    ui_heading(&app->ui, &space, _("Controls"));
    if (ui_button(&app->ui, cut_top(&space, BUTTON_HEIGHT, 8), NULL, _("Keys and buttons")))
        bindings_screen_open(app);
    if (ui_toggle(&app->ui, row_cut(&app->ui, &space), _("Rumble"), &controls->rumble))
        controls_rumble(app->controls, 0, 0.6F, 200);
    Rect tilt = row_cut(&app->ui, &space);
    if (!controls_can_tilt(app->controls))
        ui_fact(&app->ui, tilt, _("Tilt to steer"), _("No sensor"));
    else if (ui_button(&app->ui, tilt, NULL,
                       controls->tilt ? _("Tilt to steer: on") : _("Tilt to steer: off")))
        tilt_screen_open(app);
}

static void show(App *app, void *state) {
    Ui *ui = &app->ui;
    Rect space = page_column(page_begin(app, SHOWING_SETTINGS, _("Settings")), 1000);
    Rect left = page_half(app, space, 0, 596), right = page_half(app, space, 1, 596);
    float lower = on_handheld(app) ? 256 : 240;
    Rect sound = cut_bottom(&left, lower, GAP + 4), steering = cut_bottom(&right, lower, GAP + 4);
    show_player(app, state, ui_card(ui, left));
    show_sound(app, ui_card(ui, sound));
    show_picture(app, ui_card(ui, right));
    show_steering(app, ui_card(ui, steering));
    if (page_end(app, NULL)) app_close_screen(app);
}

/* A browser's tab closes without warning. */
static void update(App *app, void *state) {
    SettingsScreen *screen = state;
    if (app->abilities.can_quit || app->now_us < screen->save_at_us) return;
    screen->save_at_us = app->now_us + SAVE_PERIOD_US;
    app_save_settings(app);
}

static void close_screen(App *app, void *state) {
    (void)state;
    app_save_settings(app);
}

void settings_screen_open(App *app) {
    static const ScreenType type = {.show = show, .update = update, .close = close_screen};
    SettingsScreen *screen = NEW(SettingsScreen);
    TEXT_COPY(screen->name, app->profile.settings.name);
    app_open_screen(app, &type, screen);
}
