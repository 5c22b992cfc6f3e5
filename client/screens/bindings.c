#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

enum { LABEL_WIDTH = 130 };

typedef struct {
    Control control; /* The slot that is waiting for a key. */
    int slot;
} BindingsScreen;

static void show_control(App *app, BindingsScreen *screen, Control control, Rect *space) {
    static const char *const titles[CONTROL_COUNT] = {N_("Left"), N_("Right"), N_("Jump"), N_("Retry"),
                                                      N_("Use item")};
    bool narrow = page_is_narrow(app);
    Rect row = cut_top(space, BUTTON_HEIGHT, GAP);
    canvas_text(app->canvas, _(titles[control]), cut_left(&row, LABEL_WIDTH, GAP),
                text_style(TEXT_LARGE, COLOR_PAPER));
    /* On a narrow page the pad's button stands beside the title, over the keys. */
    Rect keys = narrow ? cut_top(space, BUTTON_HEIGHT, 2 * GAP) : row;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        BindingLabel label = bindings_label(&controls_settings(app->controls)->bindings, control, slot);
        bool waiting =
            controls_capturing(app->controls) && screen->control == control && screen->slot == slot;
        const char *text = waiting ? _("Press…") : *label.text ? label.text : "–";
        Rect box =
            narrow && slot == PAD_SLOT ? row : column_of(keys, slot, narrow ? KEY_SLOTS : BINDING_SLOTS);
        if (!ui_button(&app->ui, box, NULL, text)) continue;
        *screen = (BindingsScreen){control, slot};
        controls_capture(app->controls, control, slot);
    }
}

static void show(App *app, void *state) {
    static const Hint choosing[] = {{"Enter", "A", N_("Change")}, HINT_BACK, {0}};
    static const Hint waiting[] = {{"Delete", NULL, N_("Clear")}, {"Esc", "Start", N_("Cancel")}, {0}};
    Rect page = page_begin(app, SHOWING_CONTROLS, _("Keys and buttons"));
    Rect space = page_card(app, page, 900, page_is_narrow(app) ? 950 : 532);
    Rect titles = cut_top(&space, 28, 8);
    cut_left(&titles, LABEL_WIDTH, GAP);
    for (int slot = page_is_narrow(app) ? PAD_SLOT : 0; slot < BINDING_SLOTS; slot++)
        canvas_text(app->canvas, slot == PAD_SLOT ? _("Gamepad") : _("Keyboard"),
                    page_is_narrow(app) ? titles : column_of(titles, slot, BINDING_SLOTS),
                    centred(text_style(20, COLOR_MUTED)));
    for (Control control = 0; control < CONTROL_COUNT; control++) show_control(app, state, control, &space);
    if (ui_button(&app->ui, page_column(cut_bottom(&space, BUTTON_HEIGHT, GAP), 300), NULL,
                  _("Restore defaults")))
        controls_settings(app->controls)->bindings = bindings_default();
    ui_notice(&app->ui, space, _("A gamepad's left stick always steers."));
    if (page_end(app, controls_capturing(app->controls) ? waiting : choosing)) app_close_screen(app);
}

static void close_screen(App *app, void *state) {
    (void)state;
    controls_cancel_capture(app->controls);
}

void bindings_screen_open(App *app) {
    static const ScreenType type = {.show = show, .close = close_screen};
    app_open_screen(app, &type, NEW(BindingsScreen));
}
