#include "client/screens/racer_form.h"

#include "client/view/characters.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

enum { FIGURE_SIZE = 64 };

void racer_step_character(Settings *settings, int step) {
    settings->character = (settings->character + step + CAST_SIZE) % CAST_SIZE;
}

bool racer_form_show(App *app, RacerForm *form, Settings *settings, Rect *space) {
    Ui *ui = &app->ui;
    Rect name = row_cut(ui, space), character = row_cut(ui, space);
    Rect figure = cut_left(&character, FIGURE_SIZE + 12, GAP);
    cut_left(&name, figure.w, GAP);
    character_draw(app->canvas, settings->character, ACT_CHEER, ui->seconds,
                   rect_around((Vec){rect_centre(figure).x, figure.y + 8}, FIGURE_SIZE, FIGURE_SIZE),
                   (SpriteStyle){0});
    FieldState state = ui_field(ui, name, (Field){settings->name, form->typed, NAME_CHARACTERS, false});
    racer_step_character(settings,
                         ui_stepper(ui, character, _("Racer"), character_name(settings->character)));
    return state == FIELD_SUBMITTED;
}

void racer_form_accept(const RacerForm *form, Settings *settings) {
    char cleaned[NAME_SIZE];
    unicode_clean(cleaned, NAME_CHARACTERS, form->typed);
    if (*cleaned) TEXT_COPY(settings->name, cleaned);
}
