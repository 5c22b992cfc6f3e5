#include "client/screens/page.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"

enum { LABEL_WIDTH = 130 };

typedef struct {
    Control control; /* The slot that is waiting for a key. */
    int slot;
} BindingsScreen;

static void show_control(App *app, BindingsScreen *screen, Control control, Rect row) {
    static const char *const titles[CONTROL_COUNT] = {"Left", "Right", "Jump", "Retry"};
    canvas_text(app->canvas, titles[control], cut_left(&row, LABEL_WIDTH, GAP),
                text_style(TEXT_LARGE, COLOR_PAPER));
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        BindingLabel label = bindings_label(&controls_settings(app->controls)->bindings, control, slot);
        bool waiting =
            controls_capturing(app->controls) && screen->control == control && screen->slot == slot;
        const char *text = waiting ? "Press…" : *label.text ? label.text : "–";
        if (!ui_button(&app->ui, column_of(row, slot, BINDING_SLOTS), NULL, text)) continue;
        *screen = (BindingsScreen){control, slot};
        controls_capture(app->controls, control, slot);
    }
}

static void show(App *app, void *state) {
    static const Hint choosing[] = {{"Enter", "A", "Change"}, HINT_BACK, {0}};
    static const Hint waiting[] = {{"Delete", NULL, "Clear"}, {"Esc", "Start", "Cancel"}, {0}};
    Rect page = page_begin(app, "controls", "Keys and buttons");
    Rect space = ui_card(&app->ui, rect_around(rect_centre(page), 900, 464));
    Rect titles = cut_top(&space, 28, 8);
    cut_left(&titles, LABEL_WIDTH, GAP);
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        canvas_text(app->canvas, slot == PAD_SLOT ? "Gamepad" : "Key", column_of(titles, slot, BINDING_SLOTS),
                    centred(text_style(20, COLOR_MUTED)));
    for (Control control = 0; control < CONTROL_COUNT; control++)
        show_control(app, state, control, cut_top(&space, BUTTON_HEIGHT, GAP));
    if (ui_button(&app->ui, page_column(cut_bottom(&space, BUTTON_HEIGHT, GAP), 300), NULL,
                  "Restore defaults"))
        controls_settings(app->controls)->bindings = bindings_default();
    ui_notice(&app->ui, space, "A gamepad's left stick always steers.");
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
