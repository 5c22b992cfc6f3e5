#include "client/screens/room/setup.h"

#include <stdio.h>
#include <string.h>

#include "client/screens/level_picker.h"
#include "client/screens/racer_row.h"
#include "client/view/level_title.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

enum { NO_ENTRY = -1, PICKER_ROWS_MAX = 5 };

typedef struct {
    Visit *visit;
    LevelPicker picker;
    int entry;        /* Of the playlist, while its dialog is open. */
    float heights[2]; /* What the cards took in the last frame. */
} SetupScreen;

SetupText setup_series_text(int cup_races) {
    SetupText figure;
    snprintf(figure.text, sizeof figure.text, _("Cup of %d"), cup_races);
    if (!cup_races) TEXT_COPY(figure.text, _("Single races"));
    return figure;
}

SetupText setup_teams_text(int teams) {
    SetupText figure;
    snprintf(figure.text, sizeof figure.text, P_("%d team", "%d teams", teams), teams);
    if (!teams) TEXT_COPY(figure.text, _("None"));
    return figure;
}

SetupText setup_entry_text(const LevelOrigin *level, int index) {
    SetupText figure;
    bool random = level->source == SOURCE_RANDOM;
    snprintf(figure.text, sizeof figure.text, "%d. %s: %s%s%s", index + 1, mode_title(level->mode),
             random                          ? _("Random")
             : level->source == SOURCE_DAILY ? _("Daily")
                                             : level_title(level).text,
             random ? ", " : "", random ? length_title(level->length) : "");
    return figure;
}

const char *setup_skill_title(Skill skill) {
    static const char *const titles[SKILL_COUNT] = {N_("Easy"), N_("Normal"), N_("Hard")};
    return _(titles[skill]);
}

static bool cup_picks_modes(const RoomSettings *settings) {
    return settings->cup_races && settings->programme.pick == PICK_SETTINGS &&
           settings->level.source != SOURCE_FILE;
}

bool setup_modes_alternate(const RoomSettings *settings) {
    return cup_picks_modes(settings) && !settings->programme.one_mode;
}

/* Steps `value` round from 0 to `most`. */
static void show_number(App *app, Rect *space, const char *label, const char *shown, int *value, int most) {
    *value = (*value + ui_stepper(&app->ui, picker_row(app, space), label, shown) + most + 1) % (most + 1);
}

/* The same, for what one alone would not make sense of. */
static void show_several(App *app, Rect *space, const char *label, const char *shown, int *value, int most) {
    int beyond_one = max_i32(*value - 1, 0);
    show_number(app, space, label, shown, &beyond_one, most - 1);
    if (beyond_one != max_i32(*value - 1, 0)) *value = beyond_one ? beyond_one + 1 : 0;
}

/* Cuts its place off `space`. */
static void draw_note(App *app, Rect *space, const char *text) {
    Rect open_ended = {space->x + 6, space->y, space->w - 12, 0};
    cut_top(space, canvas_paragraph(app->canvas, text, open_ended, text_style(TEXT_SMALL, COLOR_MUTED)), 8);
}

static void show_programme(App *app, RoomSettings *settings, Rect *space) {
    Programme *programme = &settings->programme;
    if (cup_picks_modes(settings) && ui_stepper(&app->ui, picker_row(app, space), _("Modes"),
                                                programme->one_mode ? _("Always the same") : _("Alternate")))
        programme->one_mode = !programme->one_mode;
    show_several(app, space, _("Teams"), setup_teams_text(programme->teams).text, &programme->teams,
                 TEAMS_MAX);
    char minutes[48];
    snprintf(minutes, sizeof minutes, _("%d min"), programme->attack_minutes);
    int before = programme->attack_minutes;
    show_number(app, space, _("Time attack"), before ? minutes : _("Off"), &programme->attack_minutes,
                ATTACK_MINUTES_MAX);
    if (programme->attack_minutes && !before && settings->rules == RULES_PARTY) settings->rules = RULES_RACE;
}

static void show_races(App *app, Visit *visit, Rect *space) {
    const Session *session = visit_session(visit);
    RoomSettings *settings = &visit->draft.settings;
    ui_heading(&app->ui, space, _("Races"));
    show_several(app, space, _("Series"), setup_series_text(settings->cup_races).text, &settings->cup_races,
                 CUP_RACES_MAX);
    if (session_protocol(session) >= PROTOCOL_2) show_programme(app, settings, space);
    char bots[16];
    snprintf(bots, sizeof bots, "%d", settings->bots);
    show_number(app, space, _("Bots"), settings->bots ? bots : _("None"), &settings->bots,
                max_i32(session_room(session)->capacity - 1, 0));
    int skill = (int)settings->bot_skill;
    if (settings->bots)
        show_number(app, space, _("Bot skill"), setup_skill_title(skill), &skill, SKILL_COUNT - 1);
    settings->bot_skill = skill;
    if (settings->programme.teams)
        draw_note(app, space, _("Choose a player in the lobby to change their team."));
    if (settings->programme.attack_minutes)
        draw_note(app, space,
                  _("In a time attack everyone runs one level again and again, and each player's best run "
                    "counts."));
}

/* Like the last, in the other mode. */
static void add_entry(RoomSettings *settings) {
    Playlist *playlist = &settings->programme.playlist;
    const LevelOrigin *last = playlist->count ? &playlist->levels[playlist->count - 1] : NULL;
    playlist->levels[playlist->count++] =
        last ? (LevelOrigin){.mode = (Mode)((last->mode + 1) % MODE_COUNT), .length = last->length}
             : settings->level;
}

static void show_playlist(App *app, SetupScreen *screen, Rect *space) {
    RoomSettings *settings = &screen->visit->draft.settings;
    const Playlist *playlist = &settings->programme.playlist;
    for (int i = 0; i < playlist->count; i++)
        if (ui_button(&app->ui, picker_row(app, space), NULL, setup_entry_text(&playlist->levels[i], i).text))
            screen->entry = i;
    if (playlist->count < PLAYLIST_MAX &&
        ui_button(&app->ui, picker_row(app, space), "icon_plus", _("Add a level")))
        add_entry(settings);
}

static void show_levels(App *app, SetupScreen *screen, Rect *space) {
    static const char *const picks[PICK_COUNT] = {N_("The host's choice"), N_("A playlist"), N_("A vote")};
    const Session *session = visit_session(screen->visit);
    RoomSettings *settings = &screen->visit->draft.settings;
    Programme *programme = &settings->programme;
    ui_heading(&app->ui, space, _("Levels"));
    int pick = (int)programme->pick, length = (int)settings->level.length;
    if (session_protocol(session) >= PROTOCOL_2)
        show_number(app, space, _("From"), _(picks[pick]), &pick, PICK_COUNT - 1);
    programme->pick = pick;
    if (pick == PICK_SETTINGS) {
        level_picker_show(app, &screen->picker, space, session_catalog(session), &settings->level,
                          &settings->rules);
        return;
    }
    rules_picker_show(app, picker_row(app, space), &settings->rules, screen->picker.offers_party);
    if (pick == PICK_VOTE)
        show_number(app, space, _("Length"), length_title(length), &length, LENGTH_COUNT - 1);
    settings->level.length = length;
    if (pick == PICK_VOTE)
        draw_note(app, space, _("Before each race, everyone votes among three new levels."));
    if (pick == PICK_PLAYLIST && programme->playlist.count == 0) add_entry(settings);
    if (pick == PICK_PLAYLIST) show_playlist(app, screen, space);
}

static void show_entry(App *app, SetupScreen *screen) {
    Ui *ui = &app->ui;
    RoomSettings *settings = &screen->visit->draft.settings;
    Playlist *playlist = &settings->programme.playlist;
    LevelOrigin *level = &playlist->levels[screen->entry];
    char title[64];
    snprintf(title, sizeof title, _("Race %d of %d"), screen->entry + 1, playlist->count);
    Rect space = dialog_begin(app, title, 440,
                              PICKER_ROWS_MAX * (ui_target(ui, PICKER_ROW_HEIGHT) + PICKER_ROW_GAP) +
                                  BUTTON_HEIGHT + 6);
    Rect buttons = cut_bottom(&space, BUTTON_HEIGHT, 0);
    level_picker_show(app, &screen->picker, &space, session_catalog(visit_session(screen->visit)), level,
                      &settings->rules);
    bool removable = playlist->count > 1;
    bool done =
        ui_button(ui, removable ? column_of(buttons, 0, 2) : buttons, NULL, _("Done")) || take_back(app);
    bool removed = removable && ui_button(ui, column_of(buttons, 1, 2), NULL, _("Remove"));
    if (removed) memmove(level, level + 1, (size_t)(--playlist->count - screen->entry) * sizeof *level);
    if (done || removed) screen->entry = NO_ENTRY;
}

static void show_cards(App *app, SetupScreen *screen, Rect space) {
    Rect levels = page_half(app, space, 0, screen->heights[0]),
         races = page_half(app, space, 1, screen->heights[0]);
    if (on_handheld(app)) races.h = screen->heights[1];
    Rect inside = rect_inset(ui_card(&app->ui, levels), 0, -4);
    show_levels(app, screen, &inside);
    screen->heights[0] = inside.y - levels.y + GAP;
    inside = rect_inset(ui_card(&app->ui, races), 0, -4);
    show_races(app, screen->visit, &inside);
    screen->heights[1] = inside.y - races.y + GAP;
}

static void show(App *app, void *state) {
    SetupScreen *screen = state;
    const Member *self = session_self(visit_session(screen->visit));
    RoomSettings *settings = &screen->visit->draft.settings, before = *settings;
    if (screen->entry >= settings->programme.playlist.count) screen->entry = NO_ENTRY;
    bool covered = screen->entry != NO_ENTRY;
    Rect space = page_column(
        page_begin(app, covered ? SHOWING_PLAYLIST_ENTRY : SHOWING_SETUP, _("Set up the room")), 1000);
    app->ui.inert = covered;
    show_cards(app, screen, space);
    if (page_end(app, NULL) || !self || !self->host) app_close_screen(app);
    app->ui.inert = false;
    if (covered) show_entry(app, screen);
    if (!room_settings_equal(&before, settings)) visit_note_draft(screen->visit);
}

void setup_screen_open(App *app, Visit *visit) {
    static const ScreenType type = {.show = show};
    SetupScreen *screen = NEW(SetupScreen);
    *screen = (SetupScreen){.visit = visit, .entry = NO_ENTRY};
    screen->picker.offers_party = session_protocol(visit_session(visit)) >= PROTOCOL_2;
    app_open_screen(app, &type, screen);
}
