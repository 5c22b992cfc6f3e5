/* One level: its picture, medals and best time, and all that can be done with it. */
#include <stdio.h>

#include "client/platform/report.h"
#include "client/platform/storage.h"
#include "client/play/own_levels.h"
#include "client/profile/replays.h"
#include "client/screens/levels/levels.h"
#include "client/screens/medal_row.h"
#include "client/screens/race_display.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { PICTURE_HEIGHT = 260, FACTS_HEIGHT = 32, MEDALS_HEIGHT = 48, ACTION_GAP = 8 };

typedef enum {
    DEED_RACE,
    DEED_TRIAL,
    DEED_EDIT,
    DEED_KEEP,
    DEED_RECORDS,
    DEED_EXPORT,
    DEED_DELETE,
    DEED_COUNT
} Deed;

typedef struct {
    Stage *stage;
    LevelHome home;
    LevelTitle title;
    Path path; /* Empty if it has no file here. */
    MedalTimes medals;
    uint32_t best_tick;
    bool deleting, editing;
} LevelPage;

static void keep_copy(App *app, LevelPage *page) {
    Error error;
    if (!own_level_keep(app->profile.folder.text, page->stage->level, page->title.text, &page->path,
                        &error)) {
        app_warn(app, &error);
        return;
    }
    page->home = HOME_OWN;
    toast_show(&app->toast, TOAST_NEWS, _("It is now among your levels."));
    report("level_kept path=%s", page->path.text);
}

static void carry_out(App *app, LevelPage *page, Deed deed) {
    switch (deed) {
    case DEED_RACE: sending_screen_open(app, stage_retain(page->stage)); break;
    case DEED_TRIAL: time_trial_open(app, stage_retain(page->stage)); break;
    case DEED_KEEP: keep_copy(app, page); break;
    case DEED_RECORDS:
        leaderboard_screen_open_level(app, room_session(app), page->title.text, board_of(page->stage));
        break;
    case DEED_EXPORT: storage_export(page->path.text); break;
    case DEED_DELETE: page->deleting = true; break;
    default: page->editing = true; app_close_screen(app);
    }
}

/* Returns how many there are. */
static int list_deeds(const App *app, const LevelPage *page, Deed deeds[static DEED_COUNT]) {
    Session *session = room_session(app);
    bool own = page->home == HOME_OWN, raceable = page->stage->level->has_finish;
    const bool offered[DEED_COUNT] = {
        [DEED_RACE] = session && session_self(session)->host && raceable,
        [DEED_TRIAL] = true,
        [DEED_EDIT] = true,
        [DEED_KEEP] = !*page->path.text,
        [DEED_RECORDS] = raceable,
        [DEED_EXPORT] = own && app->abilities.hides_profile,
        [DEED_DELETE] = own,
    };
    int count = 0;
    for (Deed deed = 0; deed < DEED_COUNT; deed++)
        if (offered[deed]) deeds[count++] = deed;
    return count;
}

static void show_deed(App *app, LevelPage *page, Deed deed, Rect box) {
    static const struct {
        const char *icon, *label;
    } looks[DEED_COUNT] = {
        [DEED_RACE] = {"icon_flag", N_("Race it here")}, [DEED_TRIAL] = {"icon_clock", N_("Time trial")},
        [DEED_EDIT] = {"icon_pencil", N_("Edit")},       [DEED_KEEP] = {"icon_copy", N_("Keep a copy")},
        [DEED_RECORDS] = {"icon_trophy", N_("Records")}, [DEED_EXPORT] = {"icon_down", N_("Download")},
        [DEED_DELETE] = {"icon_bin", N_("Delete")},
    };
    const char *label = deed == DEED_EDIT && page->home != HOME_OWN ? _("Edit a copy") : _(looks[deed].label);
    if (ui_button(&app->ui, box, looks[deed].icon, label)) carry_out(app, page, deed);
}

static void draw_facts(App *app, const LevelPage *page, Rect space) {
    char best[96];
    snprintf(best, sizeof best, _("Your best: %s"), text_of_ticks(page->best_tick).text);
    Rect medals = cut_bottom(&space, MEDALS_HEIGHT, 4), record = cut_bottom(&space, FACTS_HEIGHT, 0);
    canvas_text(app->canvas, level_facts(page->stage->level).text, cut_bottom(&space, FACTS_HEIGHT, 8),
                centred(text_style(20, COLOR_PAPER)));
    canvas_text(app->canvas, page->best_tick ? best : _("You have not finished it yet"), record,
                centred(text_style(20, page->best_tick ? COLOR_ACCENT : COLOR_MUTED)));
    medal_times_draw(app, medals, &page->medals, page->best_tick);
    level_picture_show(app, page->stage->level, space, COLOR_PANEL);
}

static void show_deleting(App *app, LevelPage *page) {
    const char *const labels[] = {_("Keep it"), _("Delete")};
    int answer = menu_dialog(app, _("Delete this level?"), labels, (int)COUNT_OF(labels));
    page->deleting = answer < 0;
    if (answer != 1) return;
    if (file_remove(page->path.text))
        app_close_screen(app);
    else
        toast_show(&app->toast, TOAST_WARNING, _("Its file could not be deleted."));
}

static void show(App *app, void *state) {
    LevelPage *page = state;
    bool narrow = page_is_narrow(app), deleting = page->deleting;
    Rect space = page_begin(app, deleting ? SHOWING_LEVEL_DELETE : SHOWING_LEVEL, page->title.text);
    if (app->screen_age < 0.2F) page->best_tick = profile_best_tick(app->profile.folder.text, page->stage);
    Deed deeds[DEED_COUNT];
    int count = list_deeds(app, page, deeds);
    float facts = PICTURE_HEIGHT + 2 * FACTS_HEIGHT + MEDALS_HEIGHT + GAP;
    float buttons = (float)count * (BUTTON_HEIGHT + ACTION_GAP) - ACTION_GAP;
    app->ui.inert = deleting;
    space = page_card(app, space, 920, (narrow ? facts - 60 + GAP + buttons : facts) + 2 * CARD_MARGIN);
    draw_facts(app, page,
               narrow ? cut_top(&space, facts - 60, GAP) : cut_left(&space, space.w * 0.6F, CARD_MARGIN));
    for (int i = 0; i < count; i++)
        show_deed(app, page, deeds[i], cut_top(&space, BUTTON_HEIGHT, ACTION_GAP));
    if (page_end(app, NULL)) app_close_screen(app);
    app->ui.inert = false;
    if (deleting) show_deleting(app, page);
}

/* A map, or a file with comments, would lose them. It stays as it is, and a copy takes the changes. */
static void open_editor(App *app, const LevelPage *page) {
    const Level *level = page->stage->level;
    Blueprint *blueprint = blueprint_of(level);
    bool in_place = page->home == HOME_OWN && own_level_is_plain(page->path.text, level);
    if (!in_place)
        TEXT_COPY(blueprint->labels.title,
                  own_level_fresh_title(app->profile.folder.text, page->title.text).text);
    editor_screen_open(app, blueprint, in_place ? page->path.text : NULL);
}

static void close_screen(App *app, void *state) {
    LevelPage *page = state;
    if (page->editing) open_editor(app, page);
    stage_release(page->stage);
}

void level_page_open(App *app, const LibraryEntry *entry) {
    static const ScreenType type = {.show = show, .close = close_screen};
    if (!entry->stage) {
        toast_show(&app->toast, entry->problem ? TOAST_WARNING : TOAST_NEWS,
                   entry->problem ? entry->problem : _("This level is still on its way."));
        return;
    }
    LevelPage *page = NEW(LevelPage);
    *page = (LevelPage){stage_retain(entry->stage), entry->home, entry->title,
                        .medals = medal_times(entry->stage->level)};
    if (entry->path) TEXT_COPY(page->path.text, entry->path);
    app_open_screen(app, &type, page);
}
