#include <stdio.h>
#include <time.h>

#include "client/play/level_shelf.h"
#include "client/profile/home_records.h"
#include "client/screens/level_picker.h"
#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "client/view/level_title.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

/* The last race's level, the room's seed, and each mode's daily level come before the hand-made ones. */
enum {
    LEVELS_MAX = 2 + MODE_COUNT + CATALOG_MAX,
    REST_US = 200000,
    RETRY_US = 2000000,
    READS_PER_FRAME = 16
};

typedef struct {
    char title[NAME_SIZE + 16];
    Digest hash;
    uint32_t rules_version;
} BoardLevel;

typedef struct {
    Session *session; /* NULL for the records of this device. */
    HomeRecords home;
    BoardLevel levels[LEVELS_MAX];
    int level_count, level;
    Rules rules;
    uint64_t ask_at_us;
    List list;
} Leaderboard;

static void add_level(Leaderboard *screen, Mode mode, const char *name, Digest hash, uint32_t rules_version) {
    for (int i = 0; i < screen->level_count; i++)
        if (digest_equal(screen->levels[i].hash, hash)) return;
    BoardLevel *level = &screen->levels[screen->level_count++];
    level->hash = hash;
    level->rules_version = rules_version;
    snprintf(level->title, sizeof level->title, "%s: %s", mode_title(mode), name);
}

static void add_stage(Leaderboard *screen, const Stage *stage) {
    add_level(screen, stage->level->mode, level_title(&stage->origin).text, stage->hash,
              stage->rules_version);
}

static void add_generated(Leaderboard *screen, LevelOrigin origin) {
    Stage *stage = generated_stage(origin, RULES_RACE);
    add_stage(screen, stage);
    stage_release(stage);
}

static void draw_record(App *app, const RoomView *room, const Record *record, Rect row) {
    char date[16] = "";
    time_t set_at = (time_t)record->set_at;
    const struct tm *day = localtime(&set_at);
    if (!day || !strftime(date, sizeof date, "%Y-%m-%d", day)) date[0] = '\0';
    row_place(app, &row, record->rank);
    if (!page_is_narrow(app)) row_figure(app, &row, 140, date, COLOR_MUTED);
    row_figure(app, &row, 90, text_of_ticks(record->finish_tick).text, COLOR_PAPER);
    Entrant holder = record->entrant;
    const Member *present = room ? room_view_find(room, &holder.key) : NULL;
    if (present) holder.color = present->entrant.color;
    row_entrant(app, row, &holder, player_key_equal(&holder.key, &app_entrant(app)->key));
}

static void show_records(App *app, Leaderboard *screen, const Records *records, Rect space) {
    const RoomView *room = screen->session ? session_room(screen->session) : NULL;
    if (records->has_own && (int)records->own.rank > records->count) {
        Rect own = cut_bottom(&space, 44, GAP);
        ui_draw_row(&app->ui, own, COLOR_INK, false);
        draw_record(app, room, &records->own, rect_inset(own, 12, 0));
    }
    ui_list(&app->ui, &screen->list, space, _("Records"), records->count);
    for (int i = screen->list.first; i < screen->list.end; i++)
        draw_record(app, room, &records->best[i], list_row(&screen->list, i));
    if (records->count == 0)
        ui_notice(&app->ui, space,
                  _("Nobody has finished this level here yet.\nThe record is there for the taking."));
}

static Board chosen_board(const Leaderboard *screen) {
    const BoardLevel *level = &screen->levels[screen->level];
    return (Board){level->hash, screen->rules, level->rules_version};
}

static void update(App *app, void *state) {
    Leaderboard *screen = state;
    Board board = chosen_board(screen);
    if (!screen->session) {
        if (!board_equal(&screen->home.board, &board)) {
            home_records_free(&screen->home);
            screen->home = home_records_open(app->profile.folder.text, board, &app_entrant(app)->key);
        }
        for (int i = 0; i < READS_PER_FRAME && !home_records_read(&screen->home); i++) continue;
    } else if (app->now_us >= screen->ask_at_us) {
        session_request(screen->session, &(Request){.kind = REQUEST_RECORDS, .board = board});
        screen->ask_at_us = app->now_us + RETRY_US;
    }
}

/* True if the player has chosen another. A narrow page gives the title a line of its own. */
static bool show_level(App *app, Leaderboard *screen, Rect *space) {
    const char *title = screen->levels[screen->level].title;
    bool apart = screen->level_count == 1 || page_is_narrow(app);
    if (apart) canvas_text(app->canvas, title, cut_top(space, 36, 6), centred(text_style(20, COLOR_PAPER)));
    if (screen->level_count == 1) return false;
    char number[32];
    snprintf(number, sizeof number, _("%d of %d"), screen->level + 1, screen->level_count);
    int step = ui_stepper(&app->ui, row_cut(&app->ui, space), _("Level"), apart ? number : title);
    screen->level = (screen->level + step + screen->level_count) % screen->level_count;
    return step;
}

static void show(App *app, void *state) {
    Leaderboard *screen = state;
    Rect space =
        page_begin(app, SHOWING_LEADERBOARD, screen->session ? _("Records") : _("Records on this device"));
    space = ui_card(&app->ui, page_at_least(app, page_column(space, 912), 440));
    bool changed = show_level(app, screen, &space);
    if (rules_picker_show(app, cut_top(&space, ui_target(&app->ui, ROW_HEIGHT), 20), &screen->rules, false) ||
        changed)
        screen->ask_at_us = app->now_us + REST_US;

    Board board = chosen_board(screen);
    const Records *records = screen->session ? session_records(screen->session) : &screen->home.records;
    if (records && board_equal(&records->board, &board))
        show_records(app, screen, records, space);
    else
        ui_spinner(&app->ui, rect_centre(space), 20);
    if (page_end(app, NULL)) app_close_screen(app);
}

static void close_screen(App *app, void *state) {
    (void)app;
    Leaderboard *screen = state;
    home_records_free(&screen->home);
}

/* Party races set no records. */
static Leaderboard *open_empty(App *app, Session *session, Rules rules) {
    static const ScreenType type = {.show = show, .update = update, .close = close_screen};
    Leaderboard *screen = NEW(Leaderboard);
    screen->session = session;
    screen->rules = rules == RULES_PARTY ? RULES_RACE : rules;
    screen->list.row_height = 44;
    app_open_screen(app, &type, screen);
    return screen;
}

void leaderboard_screen_open_level(App *app, Session *session, const char *title, Board board) {
    Leaderboard *screen = open_empty(app, session, board.rules);
    screen->levels[screen->level_count++] = (BoardLevel){.hash = board.level, board.rules_version};
    TEXT_COPY(screen->levels[0].title, title);
}

void leaderboard_screen_open(App *app, Session *session) {
    const RoomSettings *settings = &session_room(session)->settings;
    const Lineup *lineup = session_lineup(session);
    const Catalog *catalog = session_catalog(session);
    Leaderboard *screen = open_empty(app, session, lineup ? lineup->stage->rules : settings->rules);
    if (lineup) add_stage(screen, lineup->stage);
    if (settings->level.source == SOURCE_SEED || settings->level.source == SOURCE_DAILY)
        add_generated(screen, settings->level);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        add_generated(screen, (LevelOrigin){.source = SOURCE_DAILY, .mode = mode});
    for (int i = 0; catalog && i < catalog->count; i++) {
        const CatalogEntry *entry = &catalog->levels[i];
        add_level(screen, entry->mode, entry->name, entry->hash, entry->rules_version);
    }
}
