#include <stdio.h>
#include <time.h>

#include "client/play/level_shelf.h"
#include "client/screens/level_picker.h"
#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"

/* The last race's level, the room's seed, and each mode's daily level come before the hand-made ones. */
enum { LEVELS_MAX = 2 + MODE_COUNT + CATALOG_MAX, REST_US = 200000, RETRY_US = 2000000 };

typedef struct {
    char title[NAME_SIZE + 16];
    Digest hash;
} BoardLevel;

typedef struct {
    Session *session;
    BoardLevel levels[LEVELS_MAX];
    int level_count, level;
    Rules rules;
    uint64_t ask_at_us;
    List list;
} Leaderboard;

static void add_level(Leaderboard *screen, Mode mode, const char *name, Digest hash) {
    for (int i = 0; i < screen->level_count; i++)
        if (digest_equal(screen->levels[i].hash, hash)) return;
    BoardLevel *level = &screen->levels[screen->level_count++];
    level->hash = hash;
    snprintf(level->title, sizeof level->title, "%s: %s", mode_title(mode), name);
}

static void add_stage(Leaderboard *screen, const Stage *stage) {
    add_level(screen, stage->level->mode, origin_title(&stage->origin).text, stage->hash);
}

static void add_generated(Leaderboard *screen, LevelOrigin origin) {
    Stage *stage = generated_stage(origin, RULES_RACE);
    add_stage(screen, stage);
    stage_release(stage);
}

static void draw_record(App *app, const Record *record, Rect row) {
    char date[16] = "";
    time_t set_at = (time_t)record->set_at;
    const struct tm *day = localtime(&set_at);
    if (!day || !strftime(date, sizeof date, "%Y-%m-%d", day)) date[0] = '\0';
    row_place(app, &row, record->rank);
    if (!page_is_narrow(app)) row_figure(app, &row, 140, date, COLOR_MUTED);
    row_figure(app, &row, 90, text_of_ticks(record->finish_tick).text, COLOR_PAPER);
    row_entrant(app, row, &record->entrant, player_key_equal(&record->entrant.key, &app_entrant(app)->key));
}

static void show_records(App *app, Leaderboard *screen, const Records *records, Rect space) {
    if (records->has_own && (int)records->own.rank > records->count) {
        Rect own = cut_bottom(&space, 44, GAP);
        ui_draw_row(&app->ui, own, COLOR_INK, false);
        draw_record(app, &records->own, rect_inset(own, 12, 0));
    }
    ui_list(&app->ui, &screen->list, space, "Records", records->count);
    for (int i = screen->list.first; i < screen->list.end; i++)
        draw_record(app, &records->best[i], list_row(&screen->list, i));
    if (records->count == 0)
        ui_notice(&app->ui, space,
                  "Nobody has finished this level here yet.\nThe record is there for the taking.");
}

static void show(App *app, void *state) {
    Leaderboard *screen = state;
    Rect space = page_column(page_begin(app, "leaderboard", "Records"), 912);
    space = ui_card(&app->ui, page_at_least(app, space, 440));
    int step = ui_stepper(&app->ui, cut_top(&space, ui_target(&app->ui, ROW_HEIGHT), 6), "Level",
                          screen->levels[screen->level].title);
    screen->level = (screen->level + step + screen->level_count) % screen->level_count;
    if (rules_picker_show(app, cut_top(&space, ui_target(&app->ui, ROW_HEIGHT), 20), &screen->rules, false) ||
        step)
        screen->ask_at_us = app->now_us + REST_US;

    Board board = {screen->levels[screen->level].hash, screen->rules, RULES_VERSION};
    const Records *records = session_records(screen->session);
    bool answered = records && board_equal(&records->board, &board);
    if (app->now_us >= screen->ask_at_us) {
        session_request(screen->session, &(Request){.kind = REQUEST_RECORDS, .board = board});
        screen->ask_at_us = app->now_us + RETRY_US;
    }
    if (answered)
        show_records(app, screen, records, space);
    else
        ui_spinner(&app->ui, rect_centre(space), 20);
    if (page_end(app, NULL)) app_close_screen(app);
}

void leaderboard_screen_open(App *app, Session *session) {
    static const ScreenType type = {.show = show};
    Leaderboard *screen = NEW(Leaderboard);
    const RoomSettings *settings = &session_room(session)->settings;
    const Lineup *lineup = session_lineup(session);
    const Catalog *catalog = session_catalog(session);
    screen->session = session;
    screen->rules = lineup ? lineup->stage->rules : settings->rules;
    if (screen->rules == RULES_PARTY) screen->rules = RULES_RACE; /* Party sets no records. */
    screen->list.row_height = 44;
    if (lineup) add_stage(screen, lineup->stage);
    if (settings->level.source == SOURCE_SEED) add_generated(screen, settings->level);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        add_generated(screen, (LevelOrigin){.source = SOURCE_DAILY, .mode = mode});
    for (int i = 0; catalog && i < catalog->count; i++)
        add_level(screen, catalog->levels[i].mode, catalog->levels[i].name, catalog->levels[i].hash);
    app_open_screen(app, &type, screen);
}
