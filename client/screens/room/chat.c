#include "client/screens/room/chat.h"

void chat_draw(App *app, const Session *session, Rect space, bool over_scenery) {
    Rect clip = canvas_clip(app->canvas, rect_inset(space, -4, 0));
    float bottom = rect_bottom(space);
    const ChatLine *line;
    for (int age = 0; (line = session_chat(session, age)); age++) {
        TextStyle name = {.size = TEXT_SMALL, .color = COLOR_INFO, .outlined = over_scenery}, text = name;
        text.color = *line->name ? COLOR_PAPER : COLOR_MUTED;
        float indent = *line->name
                           ? fminf(canvas_text_width(app->canvas, line->name, name) + 1, space.w * 0.38F) + 8
                           : 0;
        float height = canvas_paragraph_height(app->canvas, line->text, space.w - indent, text);
        bottom -= height;
        if (bottom < space.y && age > 0) break;
        if (*line->name)
            canvas_text(app->canvas, line->name, (Rect){space.x, bottom, indent - 8, text_line_height(name)},
                        name);
        canvas_paragraph(app->canvas, line->text, (Rect){space.x + indent, bottom, space.w - indent, height},
                         text);
    }
    canvas_restore_clip(app->canvas, clip);
}

bool chat_field_show(App *app, RoomScreen *screen, Rect box) {
    if (ui_field(&app->ui, box, (Field){"Say something", screen->chat, CHAT_CHARACTERS, false}) !=
        FIELD_SUBMITTED)
        return false;
    Request request = {.kind = REQUEST_SAY};
    unicode_clean(request.text, CHAT_CHARACTERS, screen->chat);
    if (*request.text) session_request(screen->session, &request);
    screen->chat[0] = '\0';
    return true;
}
