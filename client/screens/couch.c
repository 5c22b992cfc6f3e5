/* Who shares the screen: friends press a button to join, and each picks a name and a character. */
#include <stdio.h>

#include "client/screens/guests.h"
#include "client/screens/racer_form.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

enum { PAGE_WIDTH = 1040, DONE_WIDTH = 320, KEYS_HEIGHT = 72, LINE_SIZE = 320 };

typedef struct {
    RacerForm forms[LOCAL_PLAYERS_MAX + 1]; /* By the guest's number; the first player's is 1. */
} CouchScreen;

static Settings *settings_of(App *app, int player) {
    return player == 0 ? &app->profile.settings : &app->guests[player - 1].profile.settings;
}

static RacerForm *form_of(const App *app, CouchScreen *screen, int player) {
    return &screen->forms[player == 0 ? 1 : app->guests[player - 1].number];
}

static void remove_guest(App *app, CouchScreen *screen, int player) {
    *form_of(app, screen, player) = (RacerForm){0};
    guests_remove(app, player);
    app->ui.feedback = SOUND_MENU_BACK;
}

static void answer(App *app, CouchScreen *screen, Knock knock) {
    int player = seats_holder(controls_seats(app->controls), knock.gadget);
    Error error;
    if (player == 0 && knock.action == MENU_CONFIRM) {
        bool full = guests_count(app) == GUESTS_MAX;
        app->ui.feedback = full ? SOUND_MENU_REFUSE : SOUND_PLAYER_JOINED;
        if (!full && !guests_add(app, knock.gadget, &error)) app_warn(app, &error);
    } else if (player > 0 && knock.action == MENU_BACK) {
        remove_guest(app, screen, player);
    } else if (player > 0 && (knock.action == MENU_LEFT || knock.action == MENU_RIGHT)) {
        racer_step_character(settings_of(app, player), knock.action == MENU_LEFT ? -1 : 1);
        app->ui.feedback = SOUND_MENU_MOVE;
    }
}

static void draw_keys(App *app, int player, Rect space) {
    Bindings bindings = controls_bindings(app->controls, player);
    bool pad = controls_pad_in_use(app->controls, player);
    BindingLabel keys[CONTROL_COUNT];
    for (Control control = 0; control < CONTROL_COUNT; control++)
        keys[control] = bindings_label(&bindings, control, pad ? PAD_SLOT : 0);
    char text[LINE_SIZE];
    if (pad)
        snprintf(text, sizeof text, _("Gamepad: %s jumps, %s uses an item"), keys[CONTROL_JUMP].text,
                 keys[CONTROL_ITEM].text);
    else
        snprintf(text, sizeof text, _("%s and %s steer, %s jumps, %s uses an item"), keys[CONTROL_LEFT].text,
                 keys[CONTROL_RIGHT].text, keys[CONTROL_JUMP].text, keys[CONTROL_ITEM].text);
    TextStyle style = text_style(TEXT_SMALL, COLOR_MUTED);
    cut_top(&space, fmaxf(0, space.h - canvas_paragraph_height(app->canvas, text, space.w, style)) / 2, 0);
    canvas_paragraph(app->canvas, text, space, style);
}

/* True if they are to leave. */
static bool show_player(App *app, CouchScreen *screen, int player, Rect space, Rect done) {
    if (racer_form_show(app, form_of(app, screen, player), settings_of(app, player), &space))
        ui_focus_on(&app->ui, done);
    Rect leave =
        player > 0 ? rect_around(rect_centre(cut_right(&space, 64, GAP)), 64, BUTTON_HEIGHT) : (Rect){0};
    bool leaving = player > 0 && ui_icon_button(&app->ui, leave, "icon_cross", _("Leave"));
    draw_keys(app, player, space);
    return leaving;
}

static void draw_free_seat(App *app, Rect space) {
    KeySet set = KEYS_WASD;
    while (seats_holder(controls_seats(app->controls), (Gadget){.id = (int)set})) set++;
    Bindings keys = key_set_bindings(set);
    char text[LINE_SIZE];
    snprintf(text, sizeof text, _("To join, press A on a gamepad, or %s on the keyboard"),
             bindings_label(&keys, CONTROL_JUMP, 0).text);
    ui_notice(&app->ui, space, text);
}

static void show(App *app, void *state) {
    CouchScreen *screen = state;
    Ui *ui = &app->ui;
    Rect space = page_column(page_begin(app, SHOWING_PLAYERS, _("Split screen")), PAGE_WIDTH), row = {0};
    for (Knock knock; controls_take_knock(app->controls, &knock);) answer(app, screen, knock);
    /* It takes the focus first, since in a name's field the keys that join would type. */
    Rect done =
        page_column(on_handheld(app) ? cut_top(&space, 64, GAP) : cut_bottom(&space, 64, GAP), DONE_WIDTH);
    bool finished = ui_button(ui, done, "icon_check", _("Done"));

    float height = 2 * (ui_target(ui, ROW_HEIGHT) + 8) + KEYS_HEIGHT + 2 * CARD_MARGIN;
    int columns = page_is_narrow(app) ? 1 : 2, leaving = 0;
    if (!on_handheld(app)) cut_top(&space, (space.h - 2 * height - GAP) / 2, 0);
    for (int player = 0; player < LOCAL_PLAYERS_MAX; player++) {
        if (player % columns == 0) row = cut_top(&space, height, GAP + 4);
        Rect card = ui_card(ui, column_of(row, player % columns, columns));
        if (player == guests_count(app) + 1)
            draw_free_seat(app, card);
        else if (player > guests_count(app))
            canvas_icon(app->canvas, "icon_person", rect_centre(card), 64, COLOR_RAISED);
        else if (show_player(app, screen, player, card, done))
            leaving = player;
    }
    if (leaving) remove_guest(app, screen, leaving);
    if (page_end(app, NULL) || finished) app_close_screen(app);
}

static void close_screen(App *app, void *state) {
    controls_open_door(app->controls, false);
    for (int player = 0; player <= guests_count(app); player++)
        racer_form_accept(form_of(app, state, player), settings_of(app, player));
    app_save_settings(app);
    guests_commit(app);
}

void couch_screen_open(App *app) {
    static const ScreenType type = {.show = show, .close = close_screen};
    controls_open_door(app->controls, true);
    app_open_screen(app, &type, NEW(CouchScreen));
}

bool couch_is_offered(const App *app) {
    return !on_handheld(app) || controls_have_pads(app->controls) || guests_count(app) > 0;
}
