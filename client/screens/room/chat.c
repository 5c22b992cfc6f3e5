#include "client/screens/room/chat.h"

#include <stdio.h>
#include <string.h>

#include "client/screens/room/split_screen.h"
#include "client/screens/touch_keys.h"
#include "client/view/racer_colors.h"
#include "shared/language/language.h"

enum { TOWER_ROOM = 530, THUMB_KEY_ROOM = 124, LINE_SHOWS_US = 6000000, BYTE_SHOWS_US = 70000 };
enum { MARK_WIDTH = 20, EMOTE_SIZE = 26, EMOTE_COUNT = PHRASE_HELLO - PHRASE_SMILE };

static void draw_emote(App *app, Phrase emote, Vec centre, float size) {
    canvas_sprite(app->canvas, "emote", (int)emote - PHRASE_SMILE, rect_around(centre, size, size),
                  (SpriteStyle){0});
}

static uint64_t reading_time_us(const TalkLine *line) {
    return SDL_max(LINE_SHOWS_US, BYTE_SHOWS_US * strlen(line->text));
}

/* A line with more rows than there is room for shows a few at a time. Returns how many have gone by. */
static float rows_passed(const App *app, const TalkLine *line, float rows, float room) {
    uint64_t period_us = reading_time_us(line);
    return room *
           floorf(ceilf(rows / room) * (float)((app->now_us - line->at_us) % period_us) / (float)period_us);
}

/* Returns its height. Unless it is `alone`, it is drawn only if all of it fits above the foot of `space`. */
static float draw_line(App *app, const TalkLine *line, Rect space, bool over_scenery, bool alone) {
    const Entrant *speaker = *line->speaker.name ? &line->speaker : NULL;
    TextStyle name = {.size = TEXT_SMALL, .color = COLOR_INFO, .outlined = over_scenery}, text = name;
    text.color = speaker ? COLOR_PAPER : COLOR_MUTED;
    float row = canvas_line_height(app->canvas, text);
    float indent = speaker ? MARK_WIDTH + canvas_text_width(app->canvas, speaker->name, name) + 8 : 0;
    bool stacked = !line->emote && indent > space.w / 2 &&
                   indent + canvas_text_width(app->canvas, line->text, text) > space.w;
    Rect words = {space.x + (stacked ? MARK_WIDTH : indent), 0, space.w - (stacked ? MARK_WIDTH : indent), 0};
    words.h = line->emote ? row : canvas_paragraph_height(app->canvas, line->text, words.w, text);
    float height = words.h + (stacked ? row : 0), room = fmaxf(1, floorf(space.h / row));
    if (height > space.h && !alone) return height;
    Rect shown = cut_bottom(&space, fminf(height, room * row), 0);
    Rect clip = canvas_clip(app->canvas, rect_inset(shown, -4, height > shown.h ? 0 : -4));
    float top = shown.y - row * rows_passed(app, line, roundf(height / row), room);
    words.y = top + height - words.h;
    if (speaker) {
        entrant_draw_mark(app->canvas, speaker, (Vec){space.x + 7, top + row / 2}, 12);
        canvas_text(app->canvas, speaker->name, (Rect){space.x + MARK_WIDTH, top, space.w - MARK_WIDTH, row},
                    name);
    }
    if (line->emote)
        draw_emote(app, line->emote, (Vec){words.x + EMOTE_SIZE / 2.0F, top + row / 2}, EMOTE_SIZE);
    else
        canvas_paragraph(app->canvas, line->text, words, text);
    canvas_restore_clip(app->canvas, clip);
    return height;
}

/* Upward from the foot of `space`. If `fleeting`, only those that there has not been time to read. */
static void draw_lines(App *app, const Talk *talk, Rect space, bool fleeting, bool over_scenery) {
    const TalkLine *line;
    for (int age = 0; space.h > 0 && (line = talk_line(talk, age)); age++) {
        if (fleeting && app->now_us > line->at_us + reading_time_us(line)) return;
        space.h -= draw_line(app, line, space, over_scenery, age == 0);
    }
}

/* True when the player presses Enter in it, whether or not there was anything to send. */
static bool show_field(App *app, RoomScreen *screen, Rect box) {
    if (ui_field(&app->ui, box, (Field){_("Say something"), screen->chat, CHAT_CHARACTERS, false}) !=
        FIELD_SUBMITTED)
        return false;
    Request request = {.kind = REQUEST_SAY};
    unicode_clean(request.text, CHAT_CHARACTERS, screen->chat);
    if (*request.text) session_request(screen->session, &request);
    screen->chat[0] = '\0';
    return true;
}

void chat_show_card(App *app, RoomScreen *screen, Rect card, Rect way_out) {
    Ui *ui = &app->ui;
    Rect space = rect_inset(ui_card(ui, card), -4, -8);
    Rect field = cut_bottom(&space, ui_target(ui, 44), 6), quick = cut_right(&field, TARGET_MIN, 8);
    draw_lines(app, &screen->visit->talk, rect_inset(space, 4, 0), false, false);
    if (ui_take_letter(ui, 't')) ui_focus_on(ui, field);
    show_field(app, screen, field);
    if (ui->edit.text == screen->chat && take_back(app)) ui_focus_on(ui, way_out);
    if (ui_icon_button(ui, quick, "icon_smile", _("Quick chat"))) screen->dialog = DIALOG_CHAT;
}

void chat_show_strip(App *app, RoomScreen *screen, Rect card) {
    Ui *ui = &app->ui;
    Rect space = rect_inset(ui_card(ui, card), -4, -8);
    Rect button = rect_around(rect_centre(cut_right(&space, TARGET_MIN, 8)), TARGET_MIN, TARGET_MIN);
    draw_lines(app, &screen->visit->talk, space, false, false);
    if (ui_icon_button(ui, button, "icon_chat", _("Chat")) || ui_take_letter(ui, 't'))
        screen->dialog = DIALOG_CHAT;
}

static Phrase show_phrases(App *app, Rect space, int columns) {
    Phrase chosen = PHRASE_NONE;
    Rect row = cut_top(&space, BUTTON_HEIGHT, 8);
    for (Phrase emote = PHRASE_SMILE; emote < PHRASE_HELLO; emote++) {
        Rect box = column_of(row, (int)emote - PHRASE_SMILE, EMOTE_COUNT);
        if (ui_picture_button(&app->ui, box, "emote", (int)emote - PHRASE_SMILE, PHRASE_TEXTS[emote]))
            chosen = emote;
    }
    for (Phrase phrase = PHRASE_HELLO; phrase < PHRASE_COUNT; phrase++) {
        int column = ((int)phrase - PHRASE_HELLO) % columns;
        if (column == 0) row = cut_top(&space, BUTTON_HEIGHT, 8);
        if (ui_button(&app->ui, column_of(row, column, columns), NULL, _(PHRASE_TEXTS[phrase])))
            chosen = phrase;
    }
    return chosen;
}

static bool has_keyboard_in_hand(const App *app) {
    return !app->ui.pad_in_use && !app->ui.touch_in_use;
}

void chat_show_dialog(App *app, RoomScreen *screen) {
    Ui *ui = &app->ui;
    int columns = page_is_narrow(app) ? 2 : 4, rows = 1 + (PHRASE_COUNT - PHRASE_HELLO) / columns;
    float lines = on_handheld(app) && !page_is_narrow(app) ? 48 : 216,
          phrases = (float)rows * (BUTTON_HEIGHT + 8) - 8;
    Rect space = dialog_begin(app, _("Chat"), 800, lines + BUTTON_HEIGHT + phrases + 16);
    draw_lines(app, &screen->visit->talk, rect_inset(cut_top(&space, lines, 8), 4, 0), false, false);
    Rect field = cut_top(&space, BUTTON_HEIGHT, 8), close = cut_right(&field, TARGET_MIN, 8);
    if (!ui->focus.placed && has_keyboard_in_hand(app)) ui_focus_on(ui, field);
    Phrase phrase = show_phrases(app, space, columns);
    if (phrase) talk_say_phrase(screen->session, phrase);
    bool sent = show_field(app, screen, field);
    if (ui_icon_button(ui, close, "icon_cross", _("Close")) || take_back(app) || sent || phrase)
        screen->dialog = DIALOG_NONE;
}

/* At the foot of the screen, which is behind the racers; and clear of the HUD, hints and keys there. */
static Rect race_chat_column(const App *app, const RoomScreen *screen, bool typing) {
    const Visitor *visitor = &screen->visit->visitors[0];
    Rect column = rect_inset(canvas_safe_bounds(app->canvas), 16, GAP);
    bool racing = visit_is_racing(screen->visit), thumbs = app->ui.touch_in_use && !typing;
    bool tower = visitor->has_scene && visitor->scene.stage->level->mode == MODE_CLIMB;
    float foot = racing && !typing ? 0 : ui_target(&app->ui, 44) + 6;
    if (split_screen_is_on(app)) {
        foot += touch_strip(app).h - 8;
    } else if (page_is_narrow(app)) {
        foot = TOUCH_KEYS_HEIGHT + 6 + (racing || thumbs ? 0 : 32);
        if (thumbs && racing) column.w -= THUMB_KEY_ROOM;
    } else if (thumbs || (tower && on_handheld(app))) {
        column = rect_inset(column, 2 * THUMB_KEY_ROOM, 0);
    } else {
        column.w = fmaxf(200, (column.w - TOWER_ROOM) / 2 - GAP);
    }
    column.h -= foot;
    return column;
}

void chat_show_over_race(App *app, RoomScreen *screen) {
    bool open = screen->dialog == DIALOG_CHAT;
    if (!open) screen->chat_beside_race = has_keyboard_in_hand(app);
    if (open && !screen->chat_beside_race) {
        chat_show_dialog(app, screen);
        return;
    }
    Rect column = race_chat_column(app, screen, open);
    Rect field = {column.x, rect_bottom(column) + 6, fmaxf(column.w, 400), ui_target(&app->ui, 44)};
    bool split = split_screen_is_on(app);
    if (open || !split ||
        screen->visit->visitors[0].scene.clock >= 0) /* Before that, panes have hints there. */
        draw_lines(app, &screen->visit->talk, cut_bottom(&column, on_handheld(app) || split ? 48 : 96, 0),
                   !open, true);
    if (open && (show_field(app, screen, field) || take_back(app))) screen->dialog = DIALOG_NONE;
}

void chat_announce_line(App *app, const RoomScreen *screen, bool covered) {
    const TalkLine *line = talk_line(&screen->visit->talk, 0);
    if (!line) return;
    const char *name = line->speaker.name;
    char text[NAME_SIZE + CHAT_SIZE + 2];
    snprintf(text, sizeof text, "%s%s%s", name, *name ? ": " : "", line->text);
    if (*name) audio_play(app->audio, SOUND_CHAT);
    if (covered) toast_show(&app->toast, TOAST_NEWS, text);
}
