#include "client/view/network_overlay.h"

#include <stdio.h>

#include "client/view/hud_parts.h"
#include "shared/base/memory.h"
#include "shared/language/language.h"

enum { WIDTH = 196, ROW_HEIGHT = 24, PADDING = 12 };

typedef struct {
    const char *label, *unit;
    float value;
    float poor; /* From here on it is marked; 0 for never. */
} Reading;

void network_overlay_draw(Canvas *canvas, const NetworkReport *report) {
    const Reading readings[] = {
        {_("Ping"), " ms", report->ping_ms, 400},
        {_("Jitter"), " ms", report->jitter_ms, 100},
        {_("Loss"), "%", 100 * report->loss, 25},
        {_("Rival delay"), " ms", report->rival_delay_ms, 600},
        {_("Received"), " B/s", report->bytes_in_per_second, 0},
        {_("Sent"), " B/s", report->bytes_out_per_second, 0},
        {_("Corrections"), "", (float)report->corrections, 1},
    };
    Rect bounds = canvas_safe_bounds(canvas);
    int count = COUNT_OF(readings);
    float height = (float)(count * ROW_HEIGHT + PADDING);
    Rect card = {rect_right(bounds) - HUD_MARGIN - WIDTH, rect_bottom(bounds) - HUD_MARGIN - height, WIDTH,
                 height};
    canvas_panel(canvas, card, HUD_RADIUS, COLOR_INK);

    Rect row = {card.x + PADDING, card.y + PADDING / 2.0F, card.w - 2 * PADDING, ROW_HEIGHT};
    for (const Reading *reading = readings; reading < readings + count; reading++, row.y += row.h) {
        bool poor = reading->poor > 0 && reading->value >= reading->poor;
        char value[64];
        snprintf(value, sizeof value, "%s%.0f%s", poor ? "! " : "", reading->value, reading->unit);
        canvas_text(canvas, reading->label, row, (TextStyle){.size = 16, .color = COLOR_MUTED});
        canvas_text(
            canvas, value, row,
            (TextStyle){
                .size = 16, .color = poor ? COLOR_BAD : COLOR_PAPER, .align = ALIGN_RIGHT, .tabular = true});
    }
}
