/* Taking the player's key out of a profile that is hidden from them, and bringing one in. */
#include "client/platform/storage.h"
#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "shared/language/language.h"

static void import_key(App *app, Bytes text) {
    Error error;
    if (profile_replace_key(&app->profile, text, &app->play.locals.players[0].identity, &error))
        toast_show(&app->toast, TOAST_NEWS, _("You will join with that key from now on"));
    else
        app_warn(app, &error);
}

static void update(App *app, void *state) {
    (void)state;
    Buffer text = {0};
    if (storage_take_import(&text)) import_key(app, buffer_bytes(&text));
    buffer_free(&text);
}

static void show(App *app, void *state) {
    (void)state;
    Ui *ui = &app->ui;
    Rect space = page_card(app, page_begin(app, SHOWING_KEY, _("Your key")), 560, 250);
    Rect buttons = cut_bottom(&space, BUTTON_HEIGHT, GAP);
    ui_notice(
        ui, space,
        _("Your records belong to this key, and a browser may forget it. Save a copy, and keep it secret."));
    if (ui_button(ui, column_of(buttons, 0, 2), "icon_down", _("Save key")))
        storage_export(profile_path(&app->profile, KEY_FILE).text);
    if (ui_button(ui, column_of(buttons, 1, 2), "icon_up", _("Load key"))) storage_ask_import();
    if (page_end(app, NULL)) app_close_screen(app);
}

void key_screen_open(App *app) {
    static const ScreenType type = {.show = show, .update = update};
    app_open_screen(app, &type, NULL);
}
