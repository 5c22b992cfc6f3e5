#include "client/ui/toast.h"

#include "client/ui/widgets.h"
#include "shared/base/text.h"

void toast_show(Toast *toast, ToastKind kind, const char *text) {
    toast->kind = kind;
    TEXT_COPY(toast->text, text);
    toast->seconds_left = kind == TOAST_WARNING ? 7 : 2.5F;
}

void toast_draw(Toast *toast, Canvas *canvas, float frame_seconds) {
    toast->seconds_left = fmaxf(0, toast->seconds_left - frame_seconds);
    if (toast->seconds_left == 0) return;
    TextStyle style = centred(text_style(20, COLOR_INK));
    Rect safe = canvas_safe_bounds(canvas);
    float width = fminf(canvas_text_width(canvas, toast->text, style) + 4, fminf(760, safe.w - 64));
    float height = canvas_paragraph_height(canvas, toast->text, width, style);
    Rect text = {(canvas_bounds(canvas).w - width) / 2, safe.y + 32, width, height},
         plate = rect_inset(text, -22, -12);

    float opacity = canvas_set_opacity(canvas, ramp(toast->seconds_left, 0, 0.3F));
    canvas_panel(canvas, rect_inset(plate, -3, -3), CARD_RADIUS + 3, COLOR_INK);
    canvas_panel(canvas, plate, CARD_RADIUS, toast->kind == TOAST_WARNING ? COLOR_BAD : COLOR_PAPER);
    canvas_paragraph(canvas, toast->text, text, style);
    canvas_set_opacity(canvas, opacity);
}
