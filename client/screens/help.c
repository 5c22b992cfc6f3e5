#include <stdio.h>

#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

enum { TIPS = 3, PICTURE_SIZE = 104 };

typedef struct {
    const char *sprite;
    float aspect;
    const char *title, *text;
} Tip;

typedef struct {
    const char *title;
    Tip tips[TIPS];
} HelpPage;

static const HelpPage pages[] = {
    {N_("Climb"),
     {{"castle", 1, N_("Reach the castle"),
       N_("You bounce by yourself: just steer. Leave by one side and you come back at the other.")},
      {"spring", 1, N_("Springs"), N_("Land on one and it throws you more than twice as high.")},
      {"squirrel", 1, N_("Trouble"),
       N_("Squirrels knock you down, and some platforms move or crumble. A fall costs a few seconds.")}}},
    {N_("Run"),
     {{"finish", 1, N_("Reach the finish"), N_("Tap to hop, hold to leap. You can steer in the air.")},
      {"spikes", 1, N_("Spikes and pits"),
       N_("Either one sends you back. If you are stuck, Retry does the same.")},
      {"checkpoint", 1, N_("Checkpoints"), N_("You come back at the last one that you touched.")}}},
    {N_("Climb: quick ways"),
     {{"icon_down", 1, N_("Dive"), N_("Press Jump as you fall, and the next bounce comes sooner.")},
      {"squirrel", 1, N_("Stomp"), N_("Land on a squirrel from above, and it throws you high.")},
      {"platform", 4, N_("Launch"), N_("Land on the middle of three new platforms in a row.")}}},
    {N_("Run: quick ways"),
     {{"icon_right", 1, N_("Dash"), N_("Press Jump again in the air, once in each jump.")},
      {"icon_up", 1, N_("Wall jump"), N_("Press Jump beside a wall. Older levels have none of these moves.")},
      {"boost_strip", 1, N_("Boost strips"), N_("Their arrows speed you up, and mark the quick way.")}}},
    {N_("Rush"),
     {{"coin", 1, N_("Coins are speed"),
       N_("Each coin gives rush, and rush makes you a third faster while it lasts.")},
      {"platform", 4, N_("Be precise"),
       N_("Land on the middle of a new platform, or jump from the very edge, for a little more.")},
      {"icon_bolt", 1, N_("Keep it going"),
       N_("Rush adds up, and a fall loses it all. Close races are won here.")}}},
    {N_("Party"),
     {{"gate", 1, N_("Gates give items"),
       N_("The further behind you are, the better the item. After three seconds it uses itself.")},
      {"item_bolt", 1, N_("Attacks"),
       N_("Goo traps those behind you, and a bolt zaps your best rival. A bubble blocks both.")},
      {"item_rocket", 1, N_("Catching up"),
       N_("A turbo is a burst of speed, and a rocket flies you ahead. Party times set no records.")}}},
    {N_("Racing"),
     {{"icon_ghost", 1, N_("Your own world"),
       N_("Rivals cannot block you or take your coins. Everyone has the same level.")},
      {"icon_signal", 1, N_("Ping does not matter"),
       N_("Your time comes from your key presses alone, so a slow link costs you nothing.")},
      {"trophy", 1, N_("The finish"),
       N_("Once someone wins, the rest have at least 30 seconds. Cups add up points over several races.")}}},
};

static const HelpPage touch_page = {
    N_("Controls"),
    {{"icon_right", 1, N_("Steer"),
      N_("Hold the arrows in the corners. Your thumb may slide from one to the other.")},
     {"icon_up", 1, N_("Jump"), N_("On a course, the right corner jumps. The button under Pause is Retry.")},
     {"icon_signal", 1, N_("Or tilt"), N_("Turn on \"Tilt to steer\" in Settings, and lean the phone.")}}};

enum { PAGE_COUNT = COUNT_OF(pages) + 1 }; /* The first lists the controls. */

typedef struct {
    int page;
} HelpScreen;

static void draw_tip(App *app, const Tip *tip, Rect box) {
    canvas_panel(app->canvas, box, ROW_RADIUS, COLOR_RAISED);
    bool wide = box.w > 1.6F * box.h;
    Rect space = rect_inset(box, wide ? 10 : 18, wide ? 10 : 18);
    Rect picture = wide ? cut_left(&space, 110, GAP) : cut_top(&space, 150, GAP);
    float diameter = fminf(picture.w, picture.h);
    canvas_circle(app->canvas, rect_centre(picture), diameter / 2,
                  color_mix(COLOR_INFO, COLOR_RAISED, 0.25F));
    float width = PICTURE_SIZE * (tip->aspect > 1 ? 1.25F : 1) * diameter / 150;
    canvas_sprite(app->canvas, tip->sprite, 0, rect_around(rect_centre(picture), width, width / tip->aspect),
                  (SpriteStyle){0});
    canvas_text(app->canvas, _(tip->title), cut_top(&space, 36, 6), centred(text_style(24, COLOR_ACCENT)));
    canvas_paragraph(app->canvas, _(tip->text), space, centred(text_style(20, COLOR_PAPER)));
}

static Rect draw_key_row(App *app, Rect *space, const char *does) {
    Rect row = cut_top(space, ROW_HEIGHT, 8);
    canvas_panel(app->canvas, row, ROW_RADIUS, COLOR_RAISED);
    row = rect_inset(row, 16, 0);
    canvas_text(app->canvas, _(does), cut_left(&row, 190, 0), text_style(20, COLOR_PAPER));
    return row;
}

static void draw_controls(App *app, Rect space) {
    static const char *const steering[CONTROL_COUNT] = {N_("Left"), N_("Right"), N_("Jump, dive"),
                                                        N_("Retry"), N_("Use item")};
    static const Hint others[] = {{"Tab", "RB", N_("Watch another")}, {"F2", NULL, N_("Network")},
                                  {"F3", NULL, N_("Hit boxes")},      {"F10", NULL, N_("Mute")},
                                  {"F11", NULL, N_("Fullscreen")},    {"F12", NULL, N_("Screenshot")}};
    Rect left = page_half(app, space, 0, 368), right = page_half(app, space, 1, 368);
    bool pad = app->ui.pad_in_use;
    ui_heading(&app->ui, &left, _("In a race"));
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        Rect keys = draw_key_row(app, &left, steering[control]);
        for (int slot = pad ? PAD_SLOT : 0; slot < (pad ? BINDING_SLOTS : KEY_SLOTS); slot++) {
            BindingLabel label = bindings_label(&controls_settings(app->controls)->bindings, control, slot);
            if (*label.text) keycap_draw(app, &keys, label.text);
        }
    }
    Rect keys = draw_key_row(app, &left, N_("Menu"));
    keycap_draw(app, &keys, pad ? "Start" : "Esc");
    ui_heading(&app->ui, &right, _("More keys"));
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        keys = draw_key_row(app, &right, others[i].does);
        keycap_draw(app, &keys, pad && others[i].button ? others[i].button : others[i].key);
    }
}

static void show(App *app, void *state) {
    static const Hint hints[] = {{"← →", "← →", N_("Turn the page")}, HINT_BACK, {0}};
    HelpScreen *screen = state;
    const HelpPage *tips = screen->page > 0       ? &pages[screen->page - 1]
                           : app->ui.touch_in_use ? &touch_page
                                                  : NULL;
    Rect page = page_begin(app, SHOWING_HELP, _("How to play"));
    Rect space = page_card(app, page, 1000,
                           page_is_narrow(app) ? (tips ? 784 : 960)
                           : on_handheld(app)  ? 548
                                               : 540);
    Rect foot = cut_bottom(&space, BUTTON_HEIGHT, GAP);
    char number[32];
    snprintf(number, sizeof number, _("%d of %d"), screen->page + 1, PAGE_COUNT);
    int step = ui_stepper(&app->ui, page_column(cut_top(&space, ui_target(&app->ui, ROW_HEIGHT), 20), 400),
                          number, tips ? _(tips->title) : _("Controls"));
    if (!tips) draw_controls(app, space);
    for (int i = 0; tips && i < TIPS; i++)
        draw_tip(app, &tips->tips[i],
                 page_is_narrow(app) ? cut_top(&space, 192, GAP) : column_of(space, i, TIPS));
    if (ui_button(&app->ui, page_column(foot, 400), "icon_star", _("Learn by racing"))) lessons_open(app);
    screen->page = (screen->page + step + PAGE_COUNT) % PAGE_COUNT;
    if (page_end(app, hints)) app_close_screen(app);
}

void help_screen_open(App *app) {
    static const ScreenType type = {.show = show};
    app_open_screen(app, &type, NEW(HelpScreen));
}
