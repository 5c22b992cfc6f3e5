#include "client/view/party_hud.h"

#include <stdio.h>

#include "client/view/hud.h"
#include "client/view/hud_parts.h"
#include "client/view/items.h"
#include "client/view/pane_hud.h"
#include "shared/language/language.h"

enum { HIT_NOTICE_TICKS = 90, NOTICE_HEIGHT = 48, POP_TICKS = 15, WORDED_FIELD_WIDTH = 400 };

AttackNotice attack_notice_of(const Scene *scene) {
    const World *world = scene->world;
    const PartyState *party = &world->party;
    bool warned = party->bolt_tick;
    bool hit = party->hit_tick > world->death_tick && world->tick < party->hit_tick + HIT_NOTICE_TICKS;
    bool frozen = world->tick < party->frozen_until;
    if (world->status != STATUS_RUNNING || (!warned && !hit)) return (AttackNotice){0};
    warned &= !frozen; /* What has them stuck comes first. */

    AttackNotice notice = {.item = warned ? ITEM_BOLT : party->hit_by,
                           .blocked = !warned && party->frozen_until <= party->hit_tick,
                           .sender = racer_in_seat(scene, warned ? party->bolt_sender : party->hit_sender)};
    const char *name = notice.sender ? notice.sender->entrant->name : "?";
    bool goo = notice.item == ITEM_GOO;
    snprintf(notice.text, sizeof notice.text,
             warned           ? _("Bolt coming from %s!")
             : notice.blocked ? (goo ? _("Blocked goo from %s") : _("Blocked a bolt from %s"))
             : goo            ? _("Stuck in goo from %s")
                              : _("Zapped by %s"),
             name);
    return notice;
}

/* As a rule near the top of the field, under the HUD. */
static Vec notice_centre(const Frame *frame) {
    Rect field = frame->camera->field;
    bool narrow = canvas_is_narrow(frame->canvas);
    /* In a pane of a course, the middle is the runner's and the left is behind. */
    if (canvas_is_pane(frame->canvas) && !frame_is_climb(frame))
        return (Vec){field.x + NOTICE_HEIGHT + 10, PANE_HUD_HEIGHT + 26};
    if (canvas_is_pane(frame->canvas)) return (Vec){rect_centre(field).x, PANE_HUD_HEIGHT + 32};
    /* An upright phone shows so little of a course that only the ground can be spared. */
    if (narrow && !frame_is_climb(frame)) return (Vec){rect_centre(field).x, rect_bottom(field) - 28};
    float y = field.y + (narrow && hud_ticks_left(frame->scene) > 0 ? 100 : 32);
    return (Vec){rect_centre(field).x, frame_is_climb(frame) ? y : fmaxf(y, 112)};
}

void attack_notice_draw(const Frame *frame) {
    AttackNotice notice = attack_notice_of(frame->scene);
    if (!*notice.text) return;
    Canvas *canvas = frame->canvas;
    TextStyle style = {.size = 22, .color = COLOR_INK, .align = ALIGN_CENTRE};
    float room = fminf(hud_middle_width(frame), 470) - 2 * NOTICE_HEIGHT - 16;
    if (canvas_text_width(canvas, notice.text, style) > room) style.size = 17;
    bool worded =
        !canvas_is_pane(canvas) || (frame_is_climb(frame) && frame->camera->field.w >= WORDED_FIELD_WIDTH);
    float width = worded ? fminf(canvas_text_width(canvas, notice.text, style) + 2, room) : 0;
    Rect line = rect_around(notice_centre(frame), width, NOTICE_HEIGHT);
    Rect plate = rect_inset(line, -NOTICE_HEIGHT - 4, 0);
    canvas_panel(canvas, rect_inset(plate, -3, -3), plate.h, COLOR_INK);
    canvas_panel(canvas, plate, plate.h, notice.blocked ? COLOR_GOOD : COLOR_BAD);
    float y = rect_centre(plate).y;
    if (notice.sender) hud_draw_badge(canvas, notice.sender, (Vec){plate.x + 28, y}, 38);
    if (worded) canvas_text(canvas, notice.text, line, style);
    item_draw(canvas, notice.blocked ? ITEM_BUBBLE : notice.item, (Vec){rect_right(plate) - 28, y}, 38,
              (SpriteStyle){0});
}

/* Returns its width. */
static float draw_key(const Frame *frame, Vec right) {
    const char *key = frame->options.item_key;
    if (!key || !*key || !frame->focus->is_you) return 0;
    TextStyle style = {.size = 15, .color = COLOR_INK, .align = ALIGN_CENTRE};
    float width = clamp_f(canvas_text_width(frame->canvas, key, style) + 12, 26, 64);
    Rect cap = {right.x - width, right.y - 13, width, 26};
    canvas_panel(frame->canvas, cap, 7, COLOR_PAPER);
    canvas_text(frame->canvas, key, cap, style);
    return width;
}

void item_slot_draw(const Frame *frame, Rect *column) {
    const Scene *scene = frame->scene;
    if (!scene->mail || frame->options.touch || world_is_over(scene->world)) return;
    Canvas *canvas = frame->canvas;
    Item item = scene->world->party.held;
    const ItemLook *look = item_look(item);
    Rect card = hud_take_card(canvas, column, ITEM_SLOT_HEIGHT), space = rect_inset(card, 12, 0);
    float left = item_time_left(scene), y = card.y + 26;
    float pop = ease_pop(ramp((1 - left) * HOLD_TICKS, 0, POP_TICKS)) - 1;
    if (item) canvas_outline(canvas, card, HUD_RADIUS, 3, look->color);
    item_draw(canvas, item, (Vec){space.x + 19, y}, 40,
              (SpriteStyle){.stretch = frame->options.reduced_motion ? (Vec){0} : (Vec){pop, pop}});
    float key_width = item ? draw_key(frame, (Vec){rect_right(space), y}) : 0;
    canvas_text(canvas, _(look->name), (Rect){space.x + 43, y - 16, space.w - 45 - key_width, 32},
                (TextStyle){.size = 20, .color = item ? look->color : COLOR_MUTED});
    canvas_text(canvas, _(look->does), (Rect){space.x, card.y + 46, space.w, 20},
                (TextStyle){.size = 16, .color = item ? COLOR_PAPER : COLOR_MUTED});
    hud_draw_meter(canvas, (Rect){space.x, card.y + 70, space.w, 6}, left, look->color);
}
