#include "client/profile/replays.h"
#include "client/screens/guests.h"
#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "client/view/backdrop.h"
#include "client/view/characters.h"
#include "shared/language/language.h"

enum { MENU_WIDTH = 440, LOGO_WIDTH = 560, FIGURE_SIZE = 60 };

typedef struct {
    const char *icon, *label;
    void (*open)(App *app);
} MenuItem;

enum { MENU_ITEMS_MAX = 11 };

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

/* Guests cheer from under the platform. */
static void draw_guests(App *app, Vec platform, float seconds) {
    for (int i = 0, count = guests_count(app); i < count; i++) {
        Vec at = {platform.x + 68 * ((float)i - (float)(count - 1) / 2), platform.y + 116};
        character_draw(app->canvas, app->guests[i].profile.settings.character, ACT_CHEER, seconds + (float)i,
                       rect_around(at, 52, 52), (SpriteStyle){0});
    }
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

/* What this platform offers under the large button. Returns how many. */
static int list_menu(const App *app, MenuItem menu[static MENU_ITEMS_MAX]) {
    int count = 0;
    if (app->abilities.home_link) menu[count++] = (MenuItem){"icon_chat", _("Play online"), first_visit_open};
    menu[count++] = (MenuItem){"icon_signal", _("Join a game"), join_screen_open};
    if (app->abilities.can_host) menu[count++] = (MenuItem){"icon_crown", _("Host a game"), host_screen_open};
    menu[count++] = (MenuItem){"icon_person", _("Solo"), solo_screen_open};
    menu[count++] = (MenuItem){"icon_play", _("Replays"), replays_screen_open};
    menu[count++] = (MenuItem){"icon_gear", _("Settings"), settings_screen_open};
    menu[count++] = (MenuItem){"icon_star", _("How to play"), help_screen_open};
    menu[count++] = (MenuItem){"icon_grid", _("Levels"), levels_screen_open};
    menu[count++] = (MenuItem){"icon_pencil", _("Make a level"), new_level_screen_open};
    if (couch_is_offered(app))
        menu[count++] = (MenuItem){"icon_person", _("Split screen"), couch_screen_open};
    if (app->abilities.can_quit) menu[count++] = (MenuItem){NULL, _("Quit"), app_quit};
    return count;
}

static float menu_height(const App *app) {
    MenuItem menu[MENU_ITEMS_MAX];
    int rows = (list_menu(app, menu) + 1) / 2;
    return 72 + (float)rows * (BUTTON_HEIGHT + GAP) + 2 * CARD_MARGIN;
}

static void show_menu(App *app, Rect card) {
    Ui *ui = &app->ui;
    Rect space = ui_card(ui, card), row = {0};
    Rect top = cut_top(&space, 72, GAP);
    if (ui_button(ui, app->newcomer ? column_of(top, 0, 2) : top, "icon_flag", _("Quick race")))
        room_screen_open(app, visit_quick_race(&app->play.locals), false);
    if (app->newcomer && ui_button(ui, column_of(top, 1, 2), "icon_star", _("First race"))) lessons_open(app);
    MenuItem menu[MENU_ITEMS_MAX];
    for (int i = 0, count = list_menu(app, menu); i < count; i++) {
        if (i % 2 == 0) row = cut_top(&space, BUTTON_HEIGHT, GAP);
        Rect box = i % 2 == 0 && i + 1 == count ? row : column_of(row, i % 2, 2);
        if (ui_button(ui, box, menu[i].icon, menu[i].label)) menu[i].open(app);
        if (menu[i].open == app_quit && take_back(app)) ui_focus_on(ui, box);
    }
}

/* Cuts its place off the top of `space`. */
static void draw_logo(App *app, Rect *space, float seconds) {
    float width = fminf(space->w, LOGO_WIDTH);
    Rect logo = page_column(cut_top(space, width * 0.3F, 0), width);
    canvas_sprite(app->canvas, "logo", 0, rect_moved(logo, 0, 4 + 4 * sinf(seconds * 1.5F)),
                  (SpriteStyle){0});
    canvas_text(app->canvas, _("The race that ping does not decide"), cut_top(space, 32, GAP),
                outlined(centred(text_style(width < LOGO_WIDTH ? 20 : 24, COLOR_PAPER))));
}

static void show(App *app, void *state) {
    (void)state;
    app_show(app, SHOWING_TITLE);
    float seconds = app_animation_seconds(app), width = MENU_WIDTH + 2 * CARD_MARGIN,
          height = menu_height(app);
    backdrop_draw_menu(app->canvas, seconds);
    draw_parade(app, seconds);

    Rect page = page_bounds(app), safe = canvas_safe_bounds(app->canvas), card;
    if (on_handheld(app) && !page_is_narrow(app) && page.h < height + 220) {
        cut_top(&page, GAP, 0);
        card = cut_right(&page, fminf(width, page.w * 0.55F), GAP);
        card.h = height;
        draw_logo(app, &page, seconds);
    } else {
        draw_logo(app, &page, seconds);
        card = page_column(cut_top(&page, height, 0), width);
        float side = (card.x - page.x + 20) / 2;
        if (!page_is_narrow(app)) {
            draw_player(app, (Vec){card.x - side, card.y + 270}, seconds);
            draw_guests(app, (Vec){card.x - side, card.y + 270}, seconds);
            draw_goal(app, (Vec){rect_right(card) + side, card.y + 150}, seconds);
        } else if (page.h > 340) {
            draw_player(app, (Vec){rect_centre(page).x, page.y + 250}, seconds);
        }
    }
    show_menu(app, card);
    canvas_text_at(app->canvas, "v" HOPRACE_VERSION, (Vec){safe.x + 14, rect_bottom(safe) - 18},
                   outlined(text_style(TEXT_SMALL, COLOR_PAPER)));
}

void first_visit_open(App *app) {
    const GameOptions *options = &app->options;
    const char *home = app->abilities.home_link;
    Address address;
    Error error;
    if (home && app->unnamed) {
        welcome_screen_open(app, true);
    } else if (address_parse(options->address ? options->address : home, &address, &error)) {
        if (options->room) unicode_clean(address.room, NAME_CHARACTERS, options->room);
        Visit *visit = visit_join(&app->play.locals, &address, options->password ? options->password : "");
        room_screen_open(app, visit, app->abilities.can_quit);
    } else {
        app_warn(app, &error);
    }
}

bool first_screens_open(App *app, Error *error) {
    static const ScreenType type = {.show = show};
    app->newcomer = !profile_has_finished(app->profile.folder.text);
    app_open_screen(app, &type, NULL);
    for (int set = 0; set + 1 < app->options.players; set++)
        if (!guests_add(app, (Gadget){.id = set}, error)) return false;
    guests_commit(app);
    if (app->options.replay) return viewer_open_file(app, app->options.replay, error);
    if (app->options.address)
        first_visit_open(app);
    else if (app->unnamed)
        welcome_screen_open(app, false);
    return true;
}
