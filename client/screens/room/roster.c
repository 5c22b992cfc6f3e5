#include "client/screens/room/roster.h"

#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/screens.h"
#include "client/view/racer_colors.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

enum { PAGE_SIZE = 16, ONE_COLUMN_MAX = 5, TILE_HEIGHT = 44, TILE_GAP = 4, MARGIN = 12, PAGER_WIDTH = 130 };

static int page_count(const RoomView *room) {
    return (room->member_count + PAGE_SIZE - 1) / PAGE_SIZE;
}

static int column_count(const RoomView *room) {
    return room->member_count > ONE_COLUMN_MAX ? 2 : 1;
}

static int row_count(const RoomView *room) {
    return (min_i32(room->member_count, PAGE_SIZE) + column_count(room) - 1) / column_count(room);
}

static float heading_height(const App *app, const RoomView *room) {
    return page_count(room) > 1 ? ui_target(&app->ui, 36) : 28;
}

float roster_height(const App *app, const RoomScreen *screen) {
    const RoomView *room = session_room(screen->session);
    return 2 * MARGIN + heading_height(app, room) + (float)row_count(room) * (TARGET_MIN + TILE_GAP);
}

static void draw_member(App *app, const RoomScreen *screen, const Member *member, Rect row, bool roomy) {
    bool ready = member->ready || member->house;
    if (ready || member->away) {
        Color color = ready ? COLOR_GOOD : COLOR_MUTED;
        const char *state = ready ? _("Ready") : _("Away");
        TextStyle style = text_style(TEXT_SMALL, color);
        row_icon(app, &row, ready ? "icon_check" : "icon_eye", color);
        if (roomy) cut_right(&row, canvas_text(app->canvas, state, row, flush_right(style)), 8);
    }
    row_entrant(app, row, &member->entrant, visit_is_self(screen->visit, &member->entrant));
    /* On the badge, where they take no room from the name. */
    Rect badge = rect_around((Vec){row.x + row_badge_size(row) / 2, rect_centre(row).y}, row_badge_size(row),
                             row_badge_size(row));
    if (member->host)
        canvas_sprite(app->canvas, "crown", 0, rect_around((Vec){badge.x + 3, badge.y + 2}, 24, 24),
                      (SpriteStyle){.angle = -25});
    if (!talk_is_muted(&screen->visit->talk, &member->entrant.key)) return;
    canvas_circle(app->canvas, (Vec){rect_right(badge) - 3, rect_bottom(badge) - 7}, 10, COLOR_INK);
    canvas_icon(app->canvas, "icon_muted", (Vec){rect_right(badge) - 3, rect_bottom(badge) - 7}, 15,
                COLOR_BAD);
}

static void show_member(App *app, RoomScreen *screen, const Member *member, Rect tile) {
    Ui *ui = &app->ui;
    bool focused = ui_stop(ui, tile, member->entrant.name);
    ui_draw_row(ui, tile, COLOR_RAISED, focused);
    draw_member(app, screen, member, rect_inset(tile, 6, 0), tile.w > 440);
    if (!ui_take_press(ui, tile, focused)) return;
    if (member->house) {
        ui->feedback = SOUND_MENU_REFUSE;
        return;
    }
    screen->chosen = member->entrant;
    screen->dialog = DIALOG_MEMBER;
}

static void show_heading(App *app, RoomScreen *screen, const RoomView *room, Rect line) {
    char text[64];
    int pages = page_count(room);
    screen->roster_page %= pages;
    snprintf(text, sizeof text, "%d/%d", screen->roster_page + 1, pages);
    if (pages > 1 && ui_button(&app->ui, cut_right(&line, PAGER_WIDTH, GAP), "icon_right", text))
        screen->roster_page = (screen->roster_page + 1) % pages;
    snprintf(text, sizeof text, _("Racers: %d of %d"), room->member_count, room->capacity);
    canvas_text(app->canvas, text, rect_inset(line, 12, 0), text_style(20, COLOR_MUTED));
}

void roster_show(App *app, RoomScreen *screen, Rect card) {
    const RoomView *room = session_room(screen->session);
    ui_card(&app->ui, card);
    Rect space = rect_inset(card, MARGIN, MARGIN);
    show_heading(app, screen, room, cut_top(&space, heading_height(app, room), TILE_GAP));
    int columns = column_count(room), first = screen->roster_page * PAGE_SIZE;
    float across = (space.w + TILE_GAP) / (float)columns,
          down = ui_target(&app->ui,
                           fminf(TILE_HEIGHT, (space.h + TILE_GAP) / (float)row_count(room) - TILE_GAP));
    for (int i = 0; i < min_i32(room->member_count - first, PAGE_SIZE); i++) {
        int column = i % columns, row = i / columns;
        show_member(app, screen, &room->members[first + i],
                    (Rect){space.x + (float)column * across, space.y + (float)row * (down + TILE_GAP),
                           across - TILE_GAP, down});
    }
}

enum { CLOSE, LOOKS, MUTE, TEAM, CROWN, REMOVE, CHOICE_COUNT };

static void act_on_member(App *app, RoomScreen *screen, const Entrant *entrant, int choice, int next_team) {
    Talk *talk = &screen->visit->talk;
    Request request = {.kind = choice == TEAM ? REQUEST_TEAM : REQUEST_CROWN,
                       .race_number = session_race_number(screen->session),
                       .key = entrant->key,
                       .value = (uint8_t)next_team};
    if (choice == LOOKS) settings_screen_open(app);
    if (choice == MUTE) talk_set_muted(talk, &entrant->key, !talk_is_muted(talk, &entrant->key));
    if (choice == TEAM || choice == CROWN) session_request(screen->session, &request);
    if (choice != TEAM) screen->dialog = choice == REMOVE ? DIALOG_REMOVE : DIALOG_NONE;
}

void roster_show_dialog(App *app, RoomScreen *screen) {
    const RoomView *room = session_room(screen->session);
    const Member *member = room_view_find(room, &screen->chosen.key), *self = session_self(screen->session);
    if (!member) {
        screen->dialog = DIALOG_NONE;
        return;
    }
    const Entrant *entrant = &member->entrant;
    bool other = member != self, rules = self->host && other;
    int teams = entrant->team && (!other || rules) ? room->settings.programme.teams : 0;
    int next_team = teams ? entrant->team % teams + 1 : 0;
    char move[96] = "";
    if (teams) snprintf(move, sizeof move, _("Move to the %s"), team_name(next_team));
    const char *const labels[CHOICE_COUNT] = {
        [CLOSE] = _("Close"),
        [LOOKS] = other ? NULL : _("Name and character"),
        [MUTE] = !other                                               ? NULL
                 : talk_is_muted(&screen->visit->talk, &entrant->key) ? _("Unmute")
                                                                      : _("Mute"),
        [TEAM] = teams ? move : NULL,
        [CROWN] = rules && !entrant->bot && room_has_evenings(screen) ? _("Make host") : NULL,
        [REMOVE] = rules ? _("Remove") : NULL,
    };
    int count = 0;
    for (int i = 0; i < CHOICE_COUNT; i++) count += labels[i] != NULL;
    Rect space = dialog_begin(app, "", 440, (float)count * (BUTTON_HEIGHT + 8) - 8);
    row_entrant(app, (Rect){space.x, space.y - 60, space.w, 48}, entrant, !other);
    int pressed = take_back(app) ? CLOSE : NO_ROW;
    for (int i = 0; i < CHOICE_COUNT; i++)
        if (labels[i] && ui_button(&app->ui, cut_top(&space, BUTTON_HEIGHT, 8), NULL, labels[i])) pressed = i;
    if (pressed != NO_ROW) act_on_member(app, screen, entrant, pressed, next_team);
}
