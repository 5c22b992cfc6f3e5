/* Bringing a level to the room: the player's own finish as proof, the sending, and the server's verdict. */
#include "client/platform/report.h"
#include "client/profile/replays.h"
#include "client/screens/levels/levels.h"
#include "client/session/uploads.h"
#include "client/view/level_title.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"
#include "shared/language/retell.h"

typedef enum { SENDING_UNTRIED, SENDING_NEEDS_PROOF, SENDING_UNDER_WAY, SENDING_REFUSED } SendingStep;

typedef struct {
    Stage *stage;
    SendingStep step;
    Error refusal;
} SendingScreen;

/* False if the server has no way to it: it is neither in the catalog nor made from a seed. */
static bool choose(Visit *visit, const Session *session, const Stage *stage) {
    LevelOrigin *level = &visit->draft.settings.level;
    int index = server_level_index(session, stage->hash);
    if (index != NOT_ON_SERVER) {
        level->source = SOURCE_FILE;
        level->mode = stage->level->mode;
        TEXT_COPY(level->name, session_catalog(session)->levels[index].name);
    } else if (stage->origin.source != SOURCE_FILE) {
        *level = stage->origin;
        if (level->source == SOURCE_RANDOM) level->source = SOURCE_SEED;
    } else {
        return false;
    }
    visit->draft.settings.programme.pick = PICK_SETTINGS;
    visit_note_draft(visit);
    return true;
}

static bool may_send(Session *session, const Level *level, Error *why) {
    if (!level->has_finish) return fail(why, "%s", N_("It needs a finish before it can be raced."));
    return session_may_offer_level(session, why);
}

static SendingStep try_sending(App *app, SendingScreen *screen, Session *session) {
    const Stage *stage = screen->stage;
    if (session_self(session)->host && choose(app->play.visit, session, stage)) {
        levels_screen_close(app);
        return SENDING_UNTRIED;
    }
    Replay best;
    if (!may_send(session, stage->level, &screen->refusal)) return SENDING_REFUSED;
    if (!profile_load_best(app->profile.folder.text, stage, &best)) return SENDING_NEEDS_PROOF;
    const char *title = stage->level->labels.title;
    session_offer_level(session, stage->level, *title ? title : level_title(&stage->origin).text,
                        &best.racers[0].inputs);
    replay_free(&best);
    return SENDING_UNDER_WAY;
}

static void update(App *app, void *state) {
    SendingScreen *screen = state;
    Session *session = room_session(app);
    if (!session || app->screens[app->screen_count - 1].state != state) return;
    if (screen->step == SENDING_UNTRIED) screen->step = try_sending(app, screen, session);
    if (screen->step != SENDING_UNDER_WAY) return;
    const UploadStatus *status = session_upload(session);
    if (status->state == UPLOAD_ACCEPTED) {
        report("level_sent");
        levels_screen_close(app);
    } else if (status->state == UPLOAD_REFUSED) {
        error_set(&screen->refusal, "%s", status->reason);
        report("level_refused reason=%s", status->reason);
        screen->step = SENDING_REFUSED;
    }
}

static void show(App *app, void *state) {
    static const Showing names[] = {SHOWING_SENDING, SHOWING_SENDING_PROOF, SHOWING_SENDING,
                                    SHOWING_SENDING_REFUSED};
    SendingScreen *screen = state;
    Ui *ui = &app->ui;
    Rect space = page_card(app, page_begin(app, names[screen->step], _("Race it here")), 600, 300);
    Rect foot = cut_bottom(&space, 64, GAP);
    if (screen->step == SENDING_NEEDS_PROOF) {
        ui_notice(ui, space,
                  _("Finish it once from the start. Your run goes with it, to show that it can be done."));
        if (ui_button(ui, foot, "icon_play", _("Run it"))) {
            screen->step = SENDING_UNTRIED;
            test_run_open(app, stage_retain(screen->stage), true, NULL);
        }
    } else if (screen->step == SENDING_REFUSED) {
        ui_notice(ui, space, retell(screen->refusal.text).text);
        if (ui_button(ui, foot, NULL, _("Close"))) app_close_screen(app);
    } else {
        ui_notice(ui, space, _("Sending the level…"));
        ui_spinner(ui, rect_centre(foot), 22);
    }
    if (page_end(app, NULL)) app_close_screen(app);
}

static void close_screen(App *app, void *state) {
    (void)app;
    stage_release(((SendingScreen *)state)->stage);
}

void sending_screen_open(App *app, Stage *stage) {
    static const ScreenType type = {.show = show, .update = update, .close = close_screen};
    SendingScreen *screen = NEW(SendingScreen);
    screen->stage = stage;
    app_open_screen(app, &type, screen);
}
