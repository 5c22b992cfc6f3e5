#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/room/room_settings.h"

static const char *const skill_titles[SKILL_COUNT] = {"Easy", "Normal", "Hard"};

typedef struct {
    char text[32];
} SettingText;

static SettingText bots_figure(int bots) {
    SettingText figure = {"None"};
    if (bots) snprintf(figure.text, sizeof figure.text, "%d", bots);
    return figure;
}

static SettingText cup_figure(int races) {
    SettingText figure = {"Single races"};
    if (races) snprintf(figure.text, sizeof figure.text, "Cup of %d", races);
    return figure;
}

static bool show_choices(App *app, RoomScreen *screen, Rect *space, int capacity) {
    RoomSettings *settings = &screen->visit->draft.settings;
    screen->picker.offers_party = session_protocol(screen->session) >= PROTOCOL_2;
    bool changed = level_picker_show(app, &screen->picker, space, session_catalog(screen->session),
                                     &settings->level, &settings->rules);
    int cup_step =
        ui_stepper(&app->ui, picker_row(app, space), "Series", cup_figure(settings->cup_races).text);
    do settings->cup_races = (settings->cup_races + cup_step + CUP_RACES_MAX + 1) % (CUP_RACES_MAX + 1);
    while (cup_step && settings->cup_races == 1);
    int bots_step = ui_stepper(&app->ui, picker_row(app, space), "Bots", bots_figure(settings->bots).text);
    if (bots_step) settings->bots = (settings->bots + bots_step + capacity) % capacity;
    int skill = (int)settings->bot_skill;
    if (settings->bots)
        changed |=
            ui_choice(&app->ui, picker_row(app, space), "Bot skill", skill_titles, SKILL_COUNT, &skill);
    settings->bot_skill = skill;
    return changed || cup_step || bots_step;
}

static void show_fixed(App *app, const RoomSettings *settings, Rect *space) {
    level_picker_show_fixed(app, space, &settings->level, settings->rules);
    ui_fact(&app->ui, picker_row(app, space), "Series", cup_figure(settings->cup_races).text);
    ui_fact(&app->ui, picker_row(app, space), "Bots", bots_figure(settings->bots).text);
    if (settings->bots)
        ui_fact(&app->ui, picker_row(app, space), "Bot skill", skill_titles[settings->bot_skill]);
}

/* In whatever space the rows have left. */
static void draw_mode(App *app, Mode mode, Rect space) {
    float height = fminf(space.h - 8, 140);
    if (height < 60) return;
    Rect picture = rect_around(rect_centre(rect_moved(space, 0, 4)), height * 1.5F, height);
    canvas_sprite(app->canvas, mode_sprite(mode), 0, picture, (SpriteStyle){0});
}

float room_settings_show(App *app, RoomScreen *screen, Rect space) {
    float top = space.y;
    const RoomView *room = session_room(screen->session);
    bool host = session_self(screen->session)->host;
    ui_heading(&app->ui, &space, host ? "Next race" : "Next race, as the host has set it");
    if (!host) {
        show_fixed(app, &room->settings, &space);
    } else if (show_choices(app, screen, &space, max_i32(room->capacity, 1))) {
        visit_note_draft(screen->visit);
    }
    draw_mode(app, screen->visit->draft.settings.level.mode, space);
    return space.y - top - PICKER_ROW_GAP;
}
