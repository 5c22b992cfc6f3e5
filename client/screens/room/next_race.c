#include "client/screens/room/next_race.h"

#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/room/ballot.h"
#include "client/screens/room/room_tools.h"
#include "client/screens/room/setup.h"
#include "shared/language/language.h"

enum { MARGIN = 14, TAG_HEIGHT = 26, TAG_GAP = 4, TOOL_HEIGHT = 48, ENTRY_HEIGHT = 32 };

/* Tags run on like words. */
typedef struct {
    App *app;
    Rect *space, line;
} Tags;

static void add_tag(Tags *tags, const char *text, Color color) {
    Canvas *canvas = tags->app->canvas;
    TextStyle style = centred(text_style(TEXT_SMALL, color));
    float width = fminf(canvas_text_width(canvas, text, style) + 18, tags->space->w);
    if (width > tags->line.w) tags->line = cut_top(tags->space, TAG_HEIGHT, TAG_GAP);
    Rect tag = cut_left(&tags->line, width, TAG_GAP);
    canvas_panel(canvas, tag, TAG_HEIGHT, COLOR_INK);
    canvas_text(canvas, text, tag, style);
}

/* What the rows above them do not say. */
static void draw_tags(App *app, const RoomView *room, Rect *space) {
    const RoomSettings *settings = &room->settings;
    const Programme *programme = &settings->programme;
    const Agenda *agenda = &room->agenda;
    Tags tags = {.app = app, .space = space};
    char text[96];
    if (agenda->held) add_tag(&tags, _("On hold"), COLOR_BAD);
    if (agenda->repeats) add_tag(&tags, _("Same level again"), COLOR_ACCENT);
    if (settings->cup_races) add_tag(&tags, setup_series_text(settings->cup_races).text, COLOR_MUTED);
    snprintf(text, sizeof text, _("Modes alternate: %s is next"), mode_title(agenda->level.mode));
    if (agenda->races && !agenda->repeats && setup_modes_alternate(settings))
        add_tag(&tags, text, COLOR_ACCENT);
    snprintf(text, sizeof text, _("Time attack: %d min"), programme->attack_minutes);
    if (programme->attack_minutes) add_tag(&tags, text, COLOR_MUTED);
    if (programme->teams) add_tag(&tags, setup_teams_text(programme->teams).text, COLOR_MUTED);
    if (programme->pick != PICK_SETTINGS && settings->rules != RULES_RACE)
        add_tag(&tags, rules_title(settings->rules), COLOR_MUTED);
    snprintf(text, sizeof text, _("Bots: %s"), setup_skill_title(settings->bot_skill));
    if (settings->bots) add_tag(&tags, text, COLOR_MUTED);
}

/* In a cup the agenda counts the cup's races, which need not keep step with the playlist. */
static int next_entry(const Playlist *playlist, const Agenda *agenda) {
    for (int tried = 0; tried < playlist->count; tried++) {
        int entry = (max_i32(agenda->race - 1, 0) + tried) % playlist->count;
        if (origin_equal(&playlist->levels[entry], &agenda->level)) return entry;
    }
    return -1;
}

static void draw_playlist(App *app, const RoomView *room, Rect *space) {
    const Playlist *playlist = &room->settings.programme.playlist;
    for (int i = 0; i < playlist->count; i++) {
        bool next = i == next_entry(playlist, &room->agenda);
        Rect row = cut_top(space, ENTRY_HEIGHT, 2);
        if (next) ui_draw_row(&app->ui, row, COLOR_RAISED, false);
        row = rect_inset(row, GAP, 0);
        if (next) row_icon(app, &row, "icon_flag", COLOR_ACCENT);
        canvas_text(app->canvas, setup_entry_text(&playlist->levels[i], i).text, row,
                    text_style(20, next ? COLOR_PAPER : COLOR_MUTED));
    }
    cut_top(space, 4, 0);
}

static void show_level(App *app, RoomScreen *screen, Rect *space) {
    const RoomView *room = session_room(screen->session);
    RoomSettings *draft = &screen->visit->draft.settings;
    LevelPick pick = room->settings.programme.pick;
    if (room->agenda.voting) {
        ballot_show(app, screen, space);
    } else if (pick == PICK_PLAYLIST && !room->agenda.repeats) {
        draw_playlist(app, room, space);
    } else if (pick != PICK_SETTINGS || room->agenda.repeats || !session_self(screen->session)->host) {
        level_picker_show_fixed(app, space,
                                room_has_evenings(screen) ? &room->agenda.level : &room->settings.level,
                                room->settings.rules);
    } else if (level_picker_show(app, &screen->picker, space, session_catalog(screen->session), &draft->level,
                                 &draft->rules)) {
        visit_note_draft(screen->visit);
    }
}

static void show_heading(App *app, RoomScreen *screen, Rect line) {
    const Agenda *agenda = &session_room(screen->session)->agenda;
    char title[64];
    TEXT_COPY(title, agenda->voting ? _("Vote") : _("Next race"));
    if (agenda->races) snprintf(title, sizeof title, _("Race %d of %d"), agenda->race, agenda->races);
    if (session_self(screen->session)->host &&
        (ui_button(&app->ui, cut_right(&line, line.w * 0.48F, 8), "icon_gear", _("Set up")) ||
         ui_take_letter(&app->ui, 'u')))
        setup_screen_open(app, screen->visit);
    canvas_text(app->canvas, title, rect_inset(line, 6, 0), text_style(TEXT_BODY, COLOR_PAPER));
}

/* In whatever space the rows have left. */
static void draw_mode(App *app, Mode mode, Rect space) {
    float height = fminf(space.h - 8, 140);
    if (height < 60) return;
    canvas_sprite(app->canvas, mode_sprite(mode), 0, rect_around(rect_centre(space), height * 1.5F, height),
                  (SpriteStyle){0});
}

float next_race_show(App *app, RoomScreen *screen, Rect card) {
    Ui *ui = &app->ui;
    const RoomView *room = session_room(screen->session);
    ui_card(ui, card);
    Rect space = rect_inset(card, MARGIN, MARGIN);
    show_heading(app, screen, cut_top(&space, ui_target(ui, 42), PICKER_ROW_GAP));
    Toolbar bar = room_tools(screen);
    bar.tools[TOOL_VOTE].label = NULL;
    float height = toolbar_height(ui, &bar, space.w, TOOL_HEIGHT), gap = height > 0 ? PICKER_ROW_GAP : 0;
    Rect tools = on_handheld(app) ? cut_top(&space, height, gap) : cut_bottom(&space, height, gap);
    show_level(app, screen, &space);
    draw_tags(app, room, &space);
    room_tools_show(app, screen, tools, &bar);
    if (!room->agenda.voting)
        draw_mode(app, room_has_evenings(screen) ? room->agenda.level.mode : room->settings.level.mode,
                  space);
    return space.y - card.y + MARGIN - TAG_GAP;
}
