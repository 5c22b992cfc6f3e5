#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "client/view/backdrop.h"
#include "client/view/characters.h"
#include "shared/base/memory.h"

enum { MENU_WIDTH = 440, LOGO_WIDTH = 560, FIGURE_SIZE = 60 };

typedef struct {
    const char *icon, *label;
    void (*open)(App *app);
} MenuItem;

/* Two to a row, under the large button. */
static const MenuItem menu[] = {
    {"icon_signal", "Join a game", join_screen_open}, {"icon_crown", "Host a game", host_screen_open},
    {"icon_person", "Solo", solo_screen_open},        {"icon_play", "Replays", replays_screen_open},
    {"icon_gear", "Settings", settings_screen_open},  {"icon_star", "How to play", help_screen_open},
};

/* The whole cast races along the grass, each at its own speed and stride. */
static void draw_parade(App *app, float seconds) {
    Rect canvas = canvas_bounds(app->canvas);
    float lap = canvas.w + 3 * FIGURE_SIZE, ground = canvas.h - BACKDROP_GROUND_HEIGHT;
    for (int i = 0; i < CAST_SIZE; i++) {
        float x =
            wrap_f(lap * (i + 0.5F) / CAST_SIZE + seconds * (90 + 11 * (i * 5 % 8)), lap) - 2 * FIGURE_SIZE;
        float hop = wrap_f(seconds * (0.45F + 0.04F * i) + i * 0.37F, 1) * 3;
        float height = hop < 1 ? 4 * hop * (1 - hop) * 60 : 0;
        Act act = hop >= 1 ? ACT_WALK : hop < 0.5F ? ACT_RISE : ACT_DROP;
        character_draw(app->canvas, i, act, seconds,
                       (Rect){x, ground - FIGURE_SIZE - height, FIGURE_SIZE, FIGURE_SIZE}, (SpriteStyle){0});
    }
}

/* The player's own character bounces on a platform that bears their name. */
static void draw_player(App *app, Vec platform, float seconds) {
    const Settings *settings = &app->profile.settings;
    float hop = wrap_f(seconds / 1.1F, 1), height = 4 * hop * (1 - hop) * 110;
    float squash =
        settings->reduced_motion ? 0 : 0.22F * (1 - ramp(hop, 0, 0.12F)) - 0.08F * fabsf(1 - 2 * hop);
    Rect body = {platform.x - 55, platform.y - 126 - height, 110, 110};
    canvas_sprite(app->canvas, "platform", 0, rect_around(platform, 176, 44), (SpriteStyle){0});
    character_draw(app->canvas, settings->character, hop < 0.5F ? ACT_JUMP : ACT_FALL, seconds, body,
                   (SpriteStyle){.stretch = {squash, -squash}});
    canvas_text(app->canvas, settings->name, rect_around((Vec){platform.x, platform.y + 48}, 220, 32),
                outlined(centred(text_style(24, COLOR_PAPER))));
}

static void draw_goal(App *app, Vec platform, float seconds) {
    canvas_sprite(app->canvas, "castle", 0, (Rect){platform.x - 75, platform.y - 166, 150, 150},
                  (SpriteStyle){0});
    canvas_sprite(app->canvas, "platform", 0, rect_around(platform, 176, 44), (SpriteStyle){0});
    for (int i = 0; i < 3; i++) {
        Vec at = {platform.x - 56 + 56 * i, platform.y + 84 + 6 * sinf(seconds * 3 + i)};
        canvas_sprite(app->canvas, "coin", (int)(seconds * 5) + i, rect_around(at, 52, 52), (SpriteStyle){0});
    }
}

static void show_menu(App *app, Rect card) {
    Ui *ui = &app->ui;
    Rect space = ui_card(ui, card), row = {0};
    if (ui_button(ui, cut_top(&space, 72, GAP), "icon_flag", "Quick race"))
        room_screen_open(app, visit_quick_race(&app->play.locals), false);
    for (int i = 0; i < (int)COUNT_OF(menu); i++) {
        if (i % 2 == 0) row = cut_top(&space, BUTTON_HEIGHT, GAP);
        if (ui_button(ui, column_of(row, i % 2, 2), menu[i].icon, menu[i].label)) menu[i].open(app);
    }
    Rect quit = cut_top(&space, 44, 0);
    if (ui_button(ui, quit, NULL, "Quit")) app_quit(app);
    if (take_back(app)) ui_focus_on(ui, quit);
}

static void show(App *app, void *state) {
    (void)state;
    app_show(app, "title");
    float seconds = app_animation_seconds(app);
    backdrop_draw_menu(app->canvas, seconds);
    draw_parade(app, seconds);

    Rect page = page_bounds(app), canvas = canvas_bounds(app->canvas);
    Rect logo = page_column(cut_top(&page, LOGO_WIDTH * 0.3F, 0), LOGO_WIDTH);
    canvas_sprite(app->canvas, "logo", 0, rect_moved(logo, 0, 4 + 4 * sinf(seconds * 1.5F)),
                  (SpriteStyle){0});
    canvas_text(app->canvas, "The race that ping does not decide", cut_top(&page, 32, GAP),
                outlined(centred(text_style(24, COLOR_PAPER))));

    Rect card = page_column(cut_top(&page, 72 + 3 * BUTTON_HEIGHT + 44 + 4 * GAP + 2 * CARD_MARGIN, 0),
                            MENU_WIDTH + 2 * CARD_MARGIN);
    float side = (card.x - page.x + 20) / 2;
    draw_player(app, (Vec){card.x - side, card.y + 270}, seconds);
    draw_goal(app, (Vec){rect_right(card) + side, card.y + 150}, seconds);
    show_menu(app, card);
    canvas_text_at(app->canvas, "v" HOPRACE_VERSION, (Vec){canvas.w - 14, canvas.h - 18},
                   outlined(flush_right(text_style(TEXT_SMALL, COLOR_PAPER))));
}

bool first_screens_open(App *app, Error *error) {
    static const ScreenType type = {.show = show};
    const GameOptions *options = &app->options;
    app_open_screen(app, &type, NULL);
    if (options->replay) return viewer_open_file(app, options->replay, error);
    if (!options->address) return true;
    Address address;
    if (!address_parse(options->address, &address, error)) return false;
    if (options->room) unicode_clean(address.room, NAME_CHARACTERS, options->room);
    const char *password = options->password ? options->password : "";
    room_screen_open(app, visit_join(&app->play.locals, &address, password), true);
    return true;
}
