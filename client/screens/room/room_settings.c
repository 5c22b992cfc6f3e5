#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/room/visit.h"

/* Holding an arrow key makes one request, not thirty a second. */
enum { REST_US = 250000, ANSWER_US = 1500000 };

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

void room_settings_send(Visit *visit, uint64_t now_us, bool now) {
    SettingsDraft *draft = &visit->draft;
    if (!draft->unsent || (!now && now_us < draft->changed_at_us + REST_US)) return;
    session_request(visit->session, &(Request){.kind = REQUEST_SETTINGS, .settings = draft->settings});
    draft->unsent = false;
}

static bool show_choices(App *app, Visit *visit, Rect *space, int capacity) {
    RoomSettings *settings = &visit->draft.settings;
    bool changed = level_picker_show(app, &visit->draft.picker, space, session_catalog(visit->session),
                                     &settings->level, &settings->rules);
    int cup_step = ui_stepper(&app->ui, picker_row(space), "Series", cup_figure(settings->cup_races).text);
    do settings->cup_races = (settings->cup_races + cup_step + CUP_RACES_MAX + 1) % (CUP_RACES_MAX + 1);
    while (cup_step && settings->cup_races == 1);
    int bots_step = ui_stepper(&app->ui, picker_row(space), "Bots", bots_figure(settings->bots).text);
    if (bots_step) settings->bots = (settings->bots + bots_step + capacity) % capacity;
    int skill = (int)settings->bot_skill;
    if (settings->bots)
        changed |= ui_choice(&app->ui, picker_row(space), "Bot skill", skill_titles, SKILL_COUNT, &skill);
    settings->bot_skill = skill;
    return changed || cup_step || bots_step;
}

static void show_fixed(App *app, const RoomSettings *settings, Rect *space) {
    level_picker_show_fixed(app, space, &settings->level, settings->rules);
    ui_fact(&app->ui, picker_row(space), "Series", cup_figure(settings->cup_races).text);
    ui_fact(&app->ui, picker_row(space), "Bots", bots_figure(settings->bots).text);
    if (settings->bots) ui_fact(&app->ui, picker_row(space), "Bot skill", skill_titles[settings->bot_skill]);
}

/* In whatever space the rows have left. */
static void draw_mode(App *app, Mode mode, Rect space) {
    float height = fminf(space.h - 8, 140);
    if (height < 60) return;
    Rect picture = rect_around(rect_centre(rect_moved(space, 0, 4)), height * 1.5F, height);
    canvas_sprite(app->canvas, mode_sprite(mode), 0, picture, (SpriteStyle){0});
}

void room_settings_show(App *app, Visit *visit, Rect space) {
    const RoomView *room = session_room(visit->session);
    SettingsDraft *draft = &visit->draft;
    bool host = session_self(visit->session)->host;
    if (!host || (!draft->unsent && app->now_us > draft->changed_at_us + ANSWER_US))
        draft->settings = room->settings;
    ui_heading(&app->ui, &space, host ? "Next race" : "Next race, as the host has set it");
    if (!host) {
        show_fixed(app, &room->settings, &space);
    } else if (show_choices(app, visit, &space, max_i32(room->capacity, 1))) {
        draft->changed_at_us = app->now_us;
        draft->unsent = true;
    }
    draw_mode(app, draft->settings.level.mode, space);
}
