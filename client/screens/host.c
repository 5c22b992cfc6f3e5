#include <stdio.h>

#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

typedef struct {
    char name[NAME_SIZE], password[TYPED_PASSWORD_SIZE];
    bool upnp;
} HostScreen;

static void start_hosting(App *app, const HostScreen *screen) {
    char name[NAME_SIZE];
    unicode_clean(name, NAME_CHARACTERS, screen->name);
    HostingPlan plan = {.name = *name ? name : "Hoprace",
                        .password = screen->password,
                        .ip = app->options.bind ? app->options.bind : EVERY_ADDRESS,
                        .port = app->options.port,
                        .upnp = screen->upnp};
    room_screen_open(app, visit_host(&app->play.locals, plan), false);
}

static void show(App *app, void *state) {
    HostScreen *screen = state;
    Ui *ui = &app->ui;
    Rect page = page_begin(app, SHOWING_HOST, _("Host a game"));
    Rect space = page_card(app, page, 600, on_handheld(app) ? 480 : 448);
    Rect start = cut_bottom(&space, 64, GAP);
    bool starting = ui_button(ui, start, "icon_crown", _("Start hosting"));
    ui_heading(ui, &space, _("Name of the game"));
    FieldState name = ui_field(ui, cut_top(&space, ui_target(ui, ROW_HEIGHT), GAP),
                               (Field){_("Name of the game"), screen->name, NAME_CHARACTERS, false});
    ui_heading(ui, &space, _("Password"));
    FieldState password =
        ui_field(ui, cut_top(&space, ui_target(ui, ROW_HEIGHT), 20),
                 (Field){_("None: anyone may join"), screen->password, TYPED_PASSWORD_CHARACTERS, true});
    if (name == FIELD_SUBMITTED || password == FIELD_SUBMITTED) ui_focus_on(ui, start);
    ui_toggle(ui, cut_top(&space, ui_target(ui, ROW_HEIGHT), 0),
              page_is_narrow(app) ? _("Router's port (UPnP)") : _("Open the router's port (UPnP)"),
              &screen->upnp);
    ui_notice(ui, space,
              screen->upnp ? _("Friends can join over the internet. The port is closed again when you leave.")
                           : _("Friends on your own network will see the game under \"Join a game\"."));
    if (starting) start_hosting(app, screen);
    if (page_end(app, NULL)) app_close_screen(app);
}

void host_screen_open(App *app) {
    static const ScreenType type = {.show = show};
    HostScreen *screen = NEW(HostScreen);
    char name[NAME_SIZE + 16];
    snprintf(name, sizeof name, _("%s's game"), app->profile.settings.name);
    if (!unicode_clean(screen->name, NAME_CHARACTERS, name))
        unicode_clean(screen->name, NAME_CHARACTERS, app->profile.settings.name);
    if (app->options.password) TEXT_COPY(screen->password, app->options.password);
    screen->upnp = app->options.upnp;
    app_open_screen(app, &type, screen);
}
