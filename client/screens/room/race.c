#include <stdio.h>

#include "client/platform/report.h"
#include "client/screens/room/chat.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/split_screen.h"
#include "client/screens/screens.h"
#include "client/screens/touch_keys.h"
#include "client/view/backdrop.h"
#include "client/view/network_overlay.h"
#include "shared/base/memory.h"

/* Chat stays beside a tower, and off it. */
enum { TOWER_ROOM = 530, CHAT_HEIGHT = 120, CHAT_SHOWS_US = 6000000 };

static void show_menu(App *app, RoomScreen *screen) {
    enum { RESUME, GIVE_UP, SETTINGS, LEAVE };
    const char *const labels[] = {
        "Resume",
        session_is_racing(screen->session) || guests_are_racing(screen->visit) ? "Give up and watch" : NULL,
        "Settings", screen->visit->kind == VISIT_HOSTED ? "Stop hosting" : "Leave"};
    int pressed = menu_dialog(app, "The race goes on", labels, (int)COUNT_OF(labels));
    for (int i = 0; pressed == GIVE_UP && i < screen->visit->visitor_count; i++)
        session_quit_race(screen->visit->visitors[i].session);
    if (pressed == RESUME || pressed == GIVE_UP) screen->dialog = DIALOG_NONE;
    if (pressed == SETTINGS) settings_screen_open(app);
    if (pressed == LEAVE) app_close_screen(app);
}

static const char *invitation_to_race(const App *app, const RoomScreen *screen) {
    if (session_is_ready(screen->session)) return "You are in the next race";
    if (app->ui.touch_in_use) return "You are not in the next race yet";
    return app->ui.pad_in_use ? "Press A to be in the next race" : "Press Enter to be in the next race";
}

static void show_watching(App *app, RoomScreen *screen, const Scene *scene) {
    static const Hint hints[] = {
        {"← →", "← →", "Watch another"}, {"T", "X", "Chat"}, {"Esc", "Start", "Menu"}, {0}};
    Ui *ui = &app->ui;
    bool seated = session_world(screen->session);
    const SceneRacer *watched = scene ? &scene->racers[scene->focus] : NULL;
    if (watched && !watched->is_you && screen->visit->state != SESSION_REJOINING) {
        char text[NAME_SIZE + 16];
        snprintf(text, sizeof text, "Watching %s", watched->entrant->name);
        banner_draw(app, text, seated ? NULL : invitation_to_race(app, screen), COLOR_PAPER);
    }
    if (watched && scene->focus != screen->watched_racer) {
        screen->watched_racer = scene->focus;
        report("watching name=%s", watched->entrant->name);
    }
    hints_draw_at_bottom(app, hints);
    Rect safe = rect_inset(canvas_safe_bounds(app->canvas), GAP, GAP),
         row = page_column(cut_bottom(&safe, TARGET_MIN, 0), 460);
    int tapped = -touch_button(app, cut_left(&row, 64, 8), "icon_left", NULL);
    tapped += touch_button(app, cut_right(&row, 64, 8), "icon_right", NULL);
    bool chatting = touch_button(app, seated ? row : cut_left(&row, 64, 8), "icon_chat", NULL);
    bool entering =
        !seated && touch_button(app, row, NULL, session_is_ready(screen->session) ? "Sit out" : "Race next");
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

static void show_chat(App *app, RoomScreen *screen) {
    Rect safe = canvas_safe_bounds(app->canvas);
    bool typing = screen->dialog == DIALOG_CHAT;
    float width = fminf(460, safe.w - 32),
          foot = app->ui.touch_in_use && !typing ? 136 : ui_target(&app->ui, 44) + 16;
    Rect space = {safe.x + 16, rect_bottom(safe) - CHAT_HEIGHT - foot,
                  page_is_narrow(app) ? width : fmaxf(240, (safe.w - TOWER_ROOM) / 2), CHAT_HEIGHT};
    if (typing || app->now_us < screen->chat_at_us + CHAT_SHOWS_US)
        chat_draw(app, screen->session, space, true);
    if (typing && (chat_field_show(app, screen,
                                   (Rect){space.x, rect_bottom(space) + 4, width, ui_target(&app->ui, 44)}) ||
                   touch_button(app, touch_menu_box(app), "icon_cross", NULL) || take_back(app)))
        screen->dialog = DIALOG_NONE;
}

void race_show(App *app, RoomScreen *screen) {
    const Visitor *visitor = &screen->visit->visitors[0];
    bool racing = session_is_racing(screen->session) || guests_are_racing(screen->visit);
    RoomDialog dialog = screen->dialog;
    app_show(app, dialog == DIALOG_MENU   ? "race_menu"
                  : dialog == DIALOG_CHAT ? "race_chat"
                  : racing                ? "race"
                                          : "watching");
    if (!visitor->has_scene) {
        backdrop_draw_menu(app->canvas, app->ui.seconds);
        ui_spinner(&app->ui, rect_centre(canvas_bounds(app->canvas)), 32);
    } else if (!split_screen_show(app, screen)) {
        race_display_show(app, &screen->display, &visitor->scene, (DisplayStyle){0});
    }
    if (app->network_overlay) {
        NetworkReport network = session_network(screen->session);
        network_overlay_draw(app->canvas, &network);
    }
    show_chat(app, screen);
    if (dialog == DIALOG_MENU) show_menu(app, screen);
    if (dialog == DIALOG_MENU || dialog == DIALOG_CHAT) return;
    if (racing && visitor->has_scene) steer_in(app, &visitor->scene);
    if (take_race_menu(app)) screen->dialog = DIALOG_MENU;
    if (!racing) show_watching(app, screen, visitor->has_scene ? &visitor->scene : NULL);
}
