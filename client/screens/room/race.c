#include <stdio.h>

#include "client/platform/report.h"
#include "client/screens/room/chat.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/race_menu.h"
#include "client/screens/room/split_screen.h"
#include "client/screens/touch_keys.h"
#include "client/view/backdrop.h"
#include "client/view/network_overlay.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

/* In the row of hints, where it covers nothing of the race. */
static void draw_watching_hints(App *app, const RoomScreen *screen, const SceneRacer *watched) {
    char whom[NAME_SIZE + 48];
    TEXT_COPY(whom, _("Watch another"));
    if (watched && !watched->is_you) snprintf(whom, sizeof whom, _("Watching %s"), watched->entrant->name);
    bool seated = session_world(screen->session);
    const Hint hints[] = {{"← →", "← →", whom},
                          {seated ? NULL : "Enter", seated ? NULL : "A",
                           session_is_ready(screen->session) ? _("Sit out") : _("Race next")},
                          {"T", "X", _("Chat")},
                          {"Esc", "Start", _("Menu")},
                          {0}};
    hints_draw_at_bottom(app, hints);
}

static void show_watching(App *app, RoomScreen *screen, const Scene *scene) {
    Ui *ui = &app->ui;
    bool seated = session_world(screen->session);
    const SceneRacer *watched = scene ? &scene->racers[scene->focus] : NULL;
    if (watched && scene->focus != screen->watched_racer) {
        screen->watched_racer = scene->focus;
        report("watching name=%s", watched->entrant->name);
    }
    draw_watching_hints(app, screen, watched);
    Rect safe = rect_inset(canvas_safe_bounds(app->canvas), GAP, GAP),
         row = page_column(cut_bottom(&safe, TARGET_MIN, 0), 460);
    int tapped = -touch_button(app, cut_left(&row, 64, 8), "icon_left", NULL);
    tapped += touch_button(app, cut_right(&row, 64, 8), "icon_right", NULL);
    bool chatting = touch_button(app, seated ? row : cut_left(&row, 64, 8), "icon_chat", NULL);
    bool entering =
        !seated &&
        touch_button(app, row, NULL, session_is_ready(screen->session) ? _("Sit out") : _("Race next"));
    int step = tapped + ui_take_step(ui) + ui_take_action(ui, MENU_NEXT) - ui_take_action(ui, MENU_PREVIOUS) +
               ui_take_click(ui, canvas_bounds(app->canvas));
    if (step) session_watch_next(screen->session, step);
    /* Not for one who has just finished, whose jump and retry keys these are. */
    if (!seated && (entering || ui_take_action(ui, MENU_CONFIRM) || ui_take_letter(ui, 'r'))) {
        ui->feedback = SOUND_MENU_CONFIRM;
        visit_toggle_ready(screen->visit);
    }
    if (chatting || ui_take_letter(ui, 't') || ui_take_action(ui, MENU_SHORTCUT))
        screen->dialog = DIALOG_CHAT;
}

/* The hint shows before the first run and between runs, unless it would lie in another player's pane. */
static void offer_another_run(App *app, Visitor *visitor, bool alone) {
    TimeAttack *attack = &visitor->attack;
    BindingLabel key = bindings_label(&controls_settings(app->controls)->bindings, CONTROL_RETRY,
                                      app->ui.pad_in_use ? PAD_SLOT : 0);
    if (alone && (!attack->running || attack->resting_us > 0))
        hints_draw_at_bottom(app, (const Hint[]){{key.text, key.text, _("Start a fresh run")}, {0}});
    if (attack->running && take_restart_key(app)) attack->restart_asked = true;
}

void race_show(App *app, RoomScreen *screen) {
    Visitor *visitor = &screen->visit->visitors[0];
    bool racing = visit_is_racing(screen->visit);
    RoomDialog dialog = screen->dialog;
    app_show(app, dialog == DIALOG_MENU   ? SHOWING_RACE_MENU
                  : dialog == DIALOG_CHAT ? SHOWING_RACE_CHAT
                  : racing                ? SHOWING_RACE
                                          : SHOWING_WATCHING);
    if (!visitor->has_scene) {
        backdrop_draw_menu(app->canvas, app->ui.seconds);
        ui_spinner(&app->ui, rect_centre(canvas_bounds(app->canvas)), 32);
    } else if (!split_screen_show(app, screen)) {
        race_display_show(app, &screen->display, &visitor->scene,
                          (DisplayStyle){.foot = racing ? 0 : ui_target(&app->ui, 44) + 4});
    }
    if (app->network_overlay) {
        NetworkReport network = session_network(screen->session);
        network_overlay_draw(app->canvas, &network);
    }
    chat_show_over_race(app, screen);
    if (dialog == DIALOG_MENU) race_menu_show(app, screen);
    if (dialog == DIALOG_MENU || dialog == DIALOG_CHAT) return;
    if (racing && visitor->has_scene) steer_in(app, &visitor->scene);
    if (visitor->has_scene && visitor->scene.attack && visitor_is_racing(visitor))
        offer_another_run(app, visitor, screen->visit->visitor_count == 1);
    if (take_race_menu(app)) screen->dialog = DIALOG_MENU;
    if (!racing) show_watching(app, screen, visitor->has_scene ? &visitor->scene : NULL);
}
