#include "client/play/arcade.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>

#include "client/platform/report.h"
#include "client/screens/high_score_table.h"
#include "client/screens/race_display.h"
#include "client/screens/screens.h"
#include "client/screens/touch_keys.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

typedef struct {
    Arcade game;
    RaceDisplay display;
} ArcadeScreen;

static void begin_game(App *app, ArcadeScreen *screen) {
    arcade_free(&screen->game);
    race_display_free(&screen->display);
    screen->game = arcade_start(app_entrant(app), randombytes_random());
}

static void end_game(App *app, Arcade *game) {
    if (game->state == ARCADE_GAME_OVER) return;
    Error error;
    if (arcade_end(game, &app->profile.high_scores) && !profile_save_high_scores(&app->profile, &error))
        app_warn(app, &error);
    report("arcade_result score=%" PRIu32 " level=%d", arcade_score(game), game->level);
}

static void show_prompt(App *app, ArcadeScreen *screen, Showing name, const char *title, const char *does) {
    Hint hints[] = {{"Enter", "A", does}, {"Esc", "B", _("Quit")}, {0}};
    Rect canvas = canvas_bounds(app->canvas);
    app_show(app, name);
    canvas_text(app->canvas, title, rect_moved(canvas, 0, -90),
                outlined(centred(text_style(72, COLOR_PAPER))));
    hints_draw(app, hints, rect_centre(rect_moved(canvas, 0, -10)));
    if (app->ui.touch_in_use)
        canvas_text(app->canvas, _("Tap to go on"), rect_moved(canvas, 0, -10),
                    outlined(centred(text_style(TEXT_LARGE, COLOR_PAPER))));
    if (touch_button(app, touch_menu_box(app), "icon_cross", NULL) || take_back(app)) app_close_screen(app);
    if (!ui_take_action(&app->ui, MENU_CONFIRM) && !ui_take_click(&app->ui, canvas)) return;
    app->ui.feedback = SOUND_MENU_CONFIRM;
    if (screen->game.state == ARCADE_LEVEL_END) race_display_free(&screen->display);
    arcade_press(&screen->game);
}

static void show_pause(App *app, Arcade *game) {
    enum { RESUME, SETTINGS, QUIT };
    static const char *const labels[] = {N_("Resume"), N_("Settings"), N_("Quit")};
    app_show(app, SHOWING_ARCADE_PAUSED);
    switch (menu_dialog(app, _("Paused"), labels, (int)COUNT_OF(labels))) {
    case RESUME: arcade_press(game); break;
    case SETTINGS: settings_screen_open(app); break;
    case QUIT: app_close_screen(app); break;
    default: break;
    }
}

static void show_game_over(App *app, ArcadeScreen *screen) {
    app_show(app, SHOWING_ARCADE_OVER);
    Rect space = dialog_begin(app, _("Game over"), 400, 56 + HIGH_SCORE_TABLE_HEIGHT + 20 + BUTTON_HEIGHT);
    char score[64];
    snprintf(score, sizeof score, _("%d points"), (int)arcade_score(&screen->game));
    canvas_text(app->canvas, score, cut_top(&space, 40, 16), centred(text_style(TEXT_TITLE, COLOR_ACCENT)));
    Rect buttons = cut_bottom(&space, BUTTON_HEIGHT, 0);
    high_score_table_draw(app, &space, screen->game.high_score_row);
    if (ui_button(&app->ui, column_of(buttons, 0, 2), NULL, _("Done")) || take_back(app))
        app_close_screen(app);
    if (ui_button(&app->ui, column_of(buttons, 1, 2), NULL, _("Again")) || take_again(app))
        begin_game(app, screen);
}

static void update(App *app, void *state) {
    Arcade *game = &((ArcadeScreen *)state)->game;
    if (game->state != ARCADE_RUNNING || !solo_run_is_over(&game->run)) return;
    end_game(app, game);
    audio_play(app->audio, game->high_score_row == NOT_A_HIGH_SCORE ? SOUND_GAME_OVER : SOUND_RECORD);
}

static void show(App *app, void *state) {
    ArcadeScreen *screen = state;
    race_display_show(
        app, &screen->display, &screen->game.scene,
        (DisplayStyle){HUD_SCORE, screen->game.carried_score, .frozen = screen->game.state == ARCADE_PAUSED});
    switch (screen->game.state) {
    case ARCADE_READY: show_prompt(app, screen, SHOWING_ARCADE_READY, _("Ready?"), _("Go")); break;
    case ARCADE_LEVEL_END:
        show_prompt(app, screen, SHOWING_ARCADE_LEVEL_END, _("You made it!"), _("Next tower"));
        break;
    case ARCADE_PAUSED: show_pause(app, &screen->game); break;
    case ARCADE_GAME_OVER: show_game_over(app, screen); break;
    case ARCADE_RUNNING:
        app_show(app, SHOWING_ARCADE);
        steer_in(app, &screen->game.scene);
        if (take_race_menu(app)) arcade_pause(&screen->game);
        break;
    }
}

static void close_screen(App *app, void *state) {
    ArcadeScreen *screen = state;
    end_game(app, &screen->game);
    arcade_free(&screen->game);
    app->play.arcade = NULL;
    race_display_free(&screen->display);
}

void arcade_screen_open(App *app) {
    static const ScreenType type = {.show = show, .update = update, .close = close_screen};
    ArcadeScreen *screen = NEW(ArcadeScreen);
    begin_game(app, screen);
    app->play.arcade = &screen->game;
    app_open_screen(app, &type, screen);
}
