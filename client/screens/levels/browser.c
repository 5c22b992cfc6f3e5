/* The level browser: every hand-made level within reach, to search through and choose from. */
#include "client/platform/report.h"
#include "client/screens/levels/levels.h"
#include "client/screens/medal_row.h"
#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

enum { LEVEL_ROW_HEIGHT = 84, ROWS_AT_LEAST = 4 };

typedef struct {
    Library library;
    bool stale; /* Another screen, or a dropped file, may have changed files or records. */
    int filter;
    char search[NAME_SIZE];
    List list;
    int *found, found_count; /* Numbers in the library. */
} BrowserScreen;

static const char *home_title(const LibraryEntry *entry) {
    if (entry->home == HOME_OWN) return _("Yours");
    if (entry->home == HOME_LAST_RACE) return _("Just raced");
    return entry->home == HOME_SERVER ? _("Server") : NULL;
}

static void draw_entry(App *app, const LibraryEntry *entry, Rect row) {
    Canvas *canvas = app->canvas;
    bool narrow = page_is_narrow(app);
    const Level *level = entry->stage ? entry->stage->level : NULL;
    Rect picture = rect_inset(cut_left(&row, narrow ? 92 : 132, GAP), 0, 9);
    level_picture_show(app, level, picture, COLOR_RAISED);
    if (entry->problem) canvas_icon(canvas, "icon_cross", rect_centre(picture), 28, COLOR_BAD);
    row = rect_inset(row, 0, 13);
    if (!narrow && level) medal_draw(app, entry->medal, rect_centre(cut_right(&row, 48, 6)), 44);
    Rect top = cut_top(&row, 32, 0);
    if (narrow && entry->medal != MEDAL_NONE)
        medal_draw(app, entry->medal, rect_centre(cut_right(&top, 28, 4)), 28);
    if (entry->best_tick) row_figure(app, &top, 84, text_of_ticks(entry->best_tick).text, COLOR_ACCENT);
    cut_left(&top,
             canvas_text(canvas, entry->title.text, top, text_style(narrow ? TEXT_BODY : 24, COLOR_PAPER)),
             GAP);
    TextStyle tag = text_style(TEXT_SMALL, entry->home == HOME_OWN ? COLOR_GOOD : COLOR_INFO);
    if (home_title(entry) && canvas_text_width(canvas, home_title(entry), tag) < top.w)
        canvas_text(canvas, home_title(entry), top, tag);
    if (level) canvas_text(canvas, level_facts(level).text, row, text_style(TEXT_SMALL, COLOR_MUTED));
    if (entry->problem) canvas_text(canvas, _("Cannot be opened"), row, text_style(TEXT_SMALL, COLOR_BAD));
}

static void update(App *app, void *state) {
    BrowserScreen *screen = state;
    bool on_top = app->screens[app->screen_count - 1].state == state;
    if (on_top && screen->stale) {
        library_close(&screen->library);
        screen->library = library_open(app->profile.folder.text);
    }
    screen->stale = !on_top;
    if (!on_top) return;
    bool was_complete = screen->library.complete;
    library_update(&screen->library, room_session(app));
    if (screen->library.complete && !was_complete) report("levels_listed count=%d", screen->library.count);
}

static void show_finder(App *app, BrowserScreen *screen, Rect *space, Rect *search_box) {
    const char *const filters[SHOW_COUNT] = {_("All"), _("Towers"), _("Courses"), _("Yours"), _("Server")};
    Ui *ui = &app->ui;
    bool narrow = page_is_narrow(app);
    Rect row = cut_top(space, BUTTON_HEIGHT, GAP);
    /* The button stands between the two that keep left and right for themselves. */
    Rect filter = narrow ? cut_top(space, BUTTON_HEIGHT, GAP) : cut_right(&row, row.w * 0.39F, GAP);
    if (ui_button(ui, cut_right(&row, narrow ? 150 : 170, GAP), "icon_pencil", _("New")))
        new_level_screen_open(app);
    *search_box = row;
    ui_choice(ui, filter, _("Show"), filters, room_session(app) ? SHOW_COUNT : SHOW_SERVERS, &screen->filter);
}

/* The list comes first, so that it has the focus when the screen opens. */
static void show(App *app, void *state) {
    const Hint hints[] = {{"Enter", "A", _("Open")}, {"Esc", "B", _("Back")}, {0}};
    BrowserScreen *screen = state;
    Library *library = &screen->library;
    Ui *ui = &app->ui;
    float finder_height = (page_is_narrow(app) ? 2 : 1) * (BUTTON_HEIGHT + GAP);
    Rect page = page_column(page_begin(app, SHOWING_LEVELS, _("Levels")), 920), search_box;
    Rect space = ui_card(
        ui, page_at_least(app, page,
                          finder_height + list_height(ui, &screen->list, ROWS_AT_LEAST) + 2 * CARD_MARGIN));
    Rect finder = cut_top(&space, finder_height, 0);

    screen->found = memory_resize(screen->found, (size_t)library->count + 1, sizeof(int));
    screen->found_count = library_search(library, screen->filter, screen->search, screen->found);
    int chosen = ui_list(ui, &screen->list, space, _("Levels"), screen->found_count);
    for (int i = screen->list.first; i < screen->list.end; i++) {
        library_fetch(library, &library->entries[screen->found[i]], room_session(app));
        draw_entry(app, &library->entries[screen->found[i]], list_row(&screen->list, i));
    }
    if (screen->found_count == 0)
        ui_notice(ui, space,
                  screen->filter == SHOW_OWN && !*screen->search
                      ? _("You have no levels yet. Make one, or drop a level file on the window.")
                      : _("No level matches."));
    show_finder(app, screen, &finder, &search_box);
    if (ui_field(ui, search_box, (Field){_("Search"), screen->search, NAME_CHARACTERS, false}) ==
            FIELD_SUBMITTED &&
        screen->found_count > 0)
        ui_focus_on(ui, space);
    if (chosen != NO_ROW) level_page_open(app, &library->entries[screen->found[chosen]]);
    if (page_end(app, hints)) app_close_screen(app);
}

static bool take_event(App *app, void *state, const SDL_Event *event) {
    (void)app;
    ((BrowserScreen *)state)->stale |= event->type == SDL_DROPFILE;
    return false;
}

static void close_screen(App *app, void *state) {
    (void)app;
    BrowserScreen *screen = state;
    library_close(&screen->library);
    free(screen->found);
}

static const ScreenType BROWSER = {
    .show = show, .update = update, .close = close_screen, .take_event = take_event};

void levels_screen_open(App *app) {
    BrowserScreen *screen = NEW(BrowserScreen);
    screen->library = library_open(app->profile.folder.text);
    screen->list.row_height = LEVEL_ROW_HEIGHT;
    app_open_screen(app, &BROWSER, screen);
}

void levels_screen_close(App *app) {
    for (int i = 1; i < app->screen_count; i++)
        if (app->screens[i].type == &BROWSER) app_close_screens_over(app, app->screens[i - 1].state);
}
