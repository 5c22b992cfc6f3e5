#include "client/screens/room/ballot.h"

#include <stdio.h>

#include "client/play/level_shelf.h"
#include "client/screens/racer_row.h"
#include "client/view/level_picture.h"
#include "client/view/racer_colors.h"
#include "shared/language/language.h"

enum { CANDIDATE_HEIGHT = 88, CANDIDATE_GAP = 6, MARK_SIZE = 14, MARK_STEP = 19 };

void ballot_free(RoomScreen *screen) {
    for (int i = 0; i < BALLOT_SIZE; i++) stage_release(screen->candidates[i]);
}

void ballot_follow(RoomScreen *screen) {
    const RoomView *room = session_room(screen->session);
    for (int i = 0; room && room->agenda.voting && i < BALLOT_SIZE; i++) {
        LevelOrigin origin = room->agenda.ballot[i];
        Stage **stage = &screen->candidates[i];
        origin.source = SOURCE_SEED;
        if (*stage && origin_equal(&(*stage)->origin, &origin)) continue;
        stage_release(*stage);
        *stage = generated_stage(origin, RULES_RACE);
    }
}

/* Their marks close up as they grow many. */
static void draw_voters(App *app, const RoomView *room, int choice, Rect line) {
    int count = 0, drawn = 0;
    for (int i = 0; i < room->member_count; i++) count += room->members[i].wish.vote == choice;
    float step = fminf(MARK_STEP, (line.w - MARK_SIZE) / (float)max_i32(count, 1));
    for (const Member *member = room->members; member < room->members + room->member_count; member++)
        if (member->wish.vote == choice)
            entrant_draw_mark(app->canvas, &member->entrant,
                              (Vec){line.x + MARK_SIZE / 2.0F + step * (float)drawn++, rect_centre(line).y},
                              MARK_SIZE);
    char text[48];
    snprintf(text, sizeof text, P_("%d vote", "%d votes", count), count);
    canvas_text(app->canvas, text, rect_moved(line, 0, -line.h), text_style(TEXT_SMALL, COLOR_MUTED));
}

static bool show_candidate(App *app, RoomScreen *screen, int choice, Rect row) {
    Ui *ui = &app->ui;
    const Level *level = screen->candidates[choice - 1]->level;
    bool own = session_self(screen->session)->wish.vote == choice;
    char label[UI_LABEL_SIZE];
    snprintf(label, sizeof label, "%d: %s", choice, mode_title(level->mode));
    bool focused = ui_stop(ui, row, label);
    ui_draw_row(ui, row, own ? color_mix(COLOR_RAISED, COLOR_GOOD, 0.25F) : COLOR_RAISED, focused);
    Rect space = rect_inset(row, 7, 7);
    level_thumbnail_draw(app->canvas, level, cut_left(&space, space.w * 0.56F, GAP));
    Rect title = cut_top(&space, 28, 0);
    if (own) row_icon(app, &title, "icon_check", COLOR_GOOD);
    canvas_text(app->canvas, label, title, text_style(TEXT_BODY, COLOR_PAPER));
    draw_voters(app, session_room(screen->session), choice, cut_bottom(&space, space.h / 2, 0));
    return ui_take_press(ui, row, focused);
}

bool ballot_show(App *app, RoomScreen *screen, Rect *space) {
    int chosen = 0;
    for (int choice = 1; choice <= BALLOT_SIZE; choice++)
        if (show_candidate(app, screen, choice, cut_top(space, CANDIDATE_HEIGHT, CANDIDATE_GAP)))
            chosen = choice;
    if (chosen) room_ask(screen, REQUEST_VOTE, chosen);
    return chosen;
}

void ballot_show_dialog(App *app, RoomScreen *screen) {
    if (!session_room(screen->session)->agenda.voting) {
        screen->dialog = DIALOG_NONE;
        return;
    }
    Rect space = dialog_begin(app, _("Vote for the next level"), 520,
                              BALLOT_SIZE * (CANDIDATE_HEIGHT + CANDIDATE_GAP) + BUTTON_HEIGHT + 6);
    bool voted = ballot_show(app, screen, &space);
    if (ui_button(&app->ui, cut_bottom(&space, BUTTON_HEIGHT, 0), NULL, _("Close")) || take_back(app) ||
        voted)
        screen->dialog = DIALOG_NONE;
}
