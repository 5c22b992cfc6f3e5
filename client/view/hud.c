#include "client/view/hud.h"

#include <stdio.h>

#include "client/view/hud_parts.h"
#include "client/view/party_hud.h"
#include "client/view/progress_strip.h"
#include "client/view/standings_card.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

/* The meter is full at RUSH_SHOWN ticks. */
enum { PADDING = 14, RUSH_SHOWN = 150 };
/* What the buttons of one who plays by touch take from the upper right. */
enum { BUTTONS_WIDTH = 64, PLACES_WIDTH = 224, TIME_WIDTH = 190 };

static Rect take_card(Canvas *canvas, Rect *column, float height) {
    return rect_inset(hud_take_card(canvas, column, height), PADDING, 0);
}

uint32_t hud_score(const Scene *scene, RaceViewOptions options) {
    uint32_t score = scene->world->score;
    return options.hud == HUD_SCORE ? score + options.score_carried : score / COIN_SCORE;
}

static float draw_score(const Frame *frame, Vec left, float size) {
    char score[16];
    snprintf(score, sizeof score, "%u", hud_score(frame->scene, frame->options));
    canvas_sprite(frame->canvas, "coin", 0,
                  rect_around((Vec){left.x + size / 2, left.y}, 1.6F * size, 1.6F * size), (SpriteStyle){0});
    return 1.3F * size + canvas_text_at(frame->canvas, score, (Vec){left.x + 1.3F * size, left.y},
                                        (TextStyle){.size = size, .color = COLOR_PAPER, .tabular = true});
}

static void draw_time(const Frame *frame, Rect *column) {
    const World *world = frame->scene->world;
    Rect card = take_card(frame->canvas, column, 88);
    canvas_text(frame->canvas, text_of_ticks(hud_ticks_run(frame->scene)).text,
                (Rect){card.x, card.y + 6, card.w, 48},
                (TextStyle){.size = 40,
                            .color = world->status == STATUS_FINISHED ? COLOR_ACCENT : COLOR_PAPER,
                            .align = ALIGN_CENTRE,
                            .tabular = true});
    float y = card.y + 68, left = card.x + fmaxf(draw_score(frame, (Vec){card.x, y}, 18), 58) + 12;
    if (world->rules == RULES_CLASSIC) return;
    canvas_icon(frame->canvas, "icon_bolt", (Vec){left, y}, 20, world->rush > 0 ? COLOR_ACCENT : COLOR_MUTED);
    Rect meter = {left + 14, y - 6, rect_right(card) - left - 14, 12};
    if (world->rush > 0) canvas_shadow(frame->canvas, meter, meter.h, 8, color_faded(COLOR_ACCENT, 0.55F));
    hud_draw_meter(frame->canvas, meter, (float)world->rush / RUSH_SHOWN, COLOR_ACCENT);
}

static void draw_split(const Frame *frame, Rect *column, const SceneRacer *ghost) {
    Rect card = take_card(frame->canvas, column, 54);
    hud_draw_badge(frame->canvas, ghost, (Vec){card.x + 12, rect_centre(card).y}, 32);
    Rect line = {card.x + 34, card.y + 5, card.w - 34, 20};
    canvas_text(frame->canvas, ghost->entrant->name, line, (TextStyle){.size = 16, .color = COLOR_MUTED});
    canvas_text(frame->canvas, hud_split_text(ghost->gap).text, rect_moved(line, 0, 22),
                (TextStyle){.size = 20, .color = ghost->gap > 0 ? COLOR_BAD : COLOR_GOOD, .tabular = true});
}

static void draw_time_left(const Frame *frame, Rect *column) {
    const Scene *scene = frame->scene;
    double ticks = hud_ticks_left(scene);
    if (ticks <= 0) return;

    int seconds = (int)ceil(ticks / TICKS_PER_SECOND);
    Color color = hud_countdown_color(ticks);
    char text[24];
    snprintf(text, sizeof text, _("%d s left"), seconds);
    Rect card = take_card(frame->canvas, column, 56);
    canvas_icon(frame->canvas, scene->window_open ? "icon_flag" : "icon_clock",
                (Vec){card.x + 12, card.y + 21}, 24, color);
    canvas_text(frame->canvas, text, (Rect){card.x + 32, card.y, card.w - 26, 42},
                (TextStyle){.size = 24, .color = color});
    hud_draw_meter(frame->canvas, (Rect){card.x, card.y + 40, card.w, 7}, (float)ticks / FINISH_WINDOW_MIN,
                   color);
}

/* Over the ground. */
static void draw_slot_at_foot(const Frame *frame) {
    const PartyState *party = &frame->scene->world->party;
    if (party->gates > 0 && !party->held) return; /* It may hide a lower road, and has taught its lesson. */
    Rect safe = canvas_safe_bounds(frame->canvas);
    float foot = rect_bottom(safe) - HUD_MARGIN - frame->options.foot;
    item_slot_draw(frame, &(Rect){rect_centre(safe).x - ITEM_SLOT_WIDTH / 2.0F, foot - ITEM_SLOT_HEIGHT,
                                  ITEM_SLOT_WIDTH, ITEM_SLOT_HEIGHT});
}

static void draw_race_hud(const Frame *frame, const ItemFeed *feed, Rect left, Rect right) {
    const Scene *scene = frame->scene;
    bool climb = frame_is_climb(frame);
    float y = left.y + 30;
    bool cramped = canvas_is_handheld(frame->canvas) || frame->options.touch;
    standings_card_draw(frame, &left, cramped ? (climb ? 4 : 2) : (climb ? 10 : 4));
    item_feed_draw(feed, frame, left, cramped ? 2 : climb ? 4 : 3);
    draw_time(frame, &right);
    if (climb)
        item_slot_draw(frame, &right);
    else
        draw_slot_at_foot(frame);
    /* On a course the cards lie over the level, so they keep to the side that is already behind. */
    for (int i = 0; i < scene->racer_count; i++)
        if (scene->racers[i].is_ghost)
            draw_split(frame, climb && !cramped ? &right : &left, &scene->racers[i]);

    if (climb) {
        /* It leaves room for the card of the time left, so that it never moves in a race. */
        float x = cramped ? right.x + 66 : rect_centre(right).x;
        progress_strip_draw(frame, (Vec){x, rect_bottom(right) - 28}, (Vec){x, right.y + 100});
    } else {
        progress_strip_draw(frame, (Vec){rect_right(left) + 40, y}, (Vec){right.x - 44, y});
    }
    draw_time_left(frame, &right);
}

/* The place, the time and the way lie in a band above the field. A course leaves room under it for the rest.
 */
static void draw_narrow_race_hud(const Frame *frame, const ItemFeed *feed, Rect area) {
    const Scene *scene = frame->scene;
    Rect field = frame->camera->field;
    Rect time = {rect_right(area) - TIME_WIDTH, area.y, TIME_WIDTH, area.h},
         place = {area.x, area.y, time.x - area.x - 8, area.h};
    standings_card_draw(frame, &place, 0);
    draw_time(frame, &time);
    float y = area.y + 126;
    progress_strip_draw(frame, (Vec){area.x + 22, y}, (Vec){rect_right(area) - 26, y});

    float top = frame_is_climb(frame) ? field.y + 8 : rect_bottom(field) + HUD_MARGIN;
    float width = frame->options.touch ? area.w + BUTTONS_WIDTH : area.w;
    Rect left = {area.x, top, width - TIME_WIDTH - 8, 0},
         right = {area.x + width - TIME_WIDTH, top, TIME_WIDTH, 0};
    draw_time_left(frame, &right);
    draw_slot_at_foot(frame);
    if (frame_is_climb(frame)) {
        /* Low on the tower, which is behind, but above the chat and the keys. */
        item_feed_draw(feed, frame, (Rect){field.x + 4, rect_bottom(area) - 250, left.w, 0}, 2);
        return;
    }
    standings_card_draw(frame, &left, 4);
    item_feed_draw(feed, frame, left, 3);
    for (int i = 0; i < scene->racer_count; i++)
        if (scene->racers[i].is_ghost) draw_split(frame, &right, &scene->racers[i]);
}

float hud_middle_width(const Frame *frame) {
    float field = frame->camera->field.w;
    if (frame_is_climb(frame) || canvas_is_narrow(frame->canvas) || canvas_is_pane(frame->canvas))
        return field;
    float side = fmaxf(PLACES_WIDTH, TIME_WIDTH + (frame->options.touch ? BUTTONS_WIDTH : 0));
    return fminf(field, canvas_safe_bounds(frame->canvas).w - 2 * (side + HUD_MARGIN + 4));
}

void hud_draw(const Frame *frame, const ItemFeed *feed) {
    const Camera *camera = frame->camera;
    Rect area = rect_inset(canvas_safe_bounds(frame->canvas), HUD_MARGIN, HUD_MARGIN);
    if (frame->options.touch) area.w -= BUTTONS_WIDTH;
    area.h -= frame->options.foot;
    bool narrow = canvas_is_narrow(frame->canvas);
    Rect left = {area.x, area.y, PLACES_WIDTH, area.h},
         right = {rect_right(area) - TIME_WIDTH, area.y, TIME_WIDTH, area.h};
    if (frame_is_climb(frame) && !narrow) {
        /* The columns stand in the middle of the sky beside the beanstalks, but never far from the field. */
        float side = camera->field.x - camera->unit / 2 - HUD_MARGIN - area.x,
              width = fminf(side, HUD_COLUMN_MAX);
        float inset = fmaxf((side - width) / 2, side - width - 60);
        left = (Rect){area.x + inset, area.y, width, area.h};
        right = (Rect){canvas_bounds(frame->canvas).w - rect_right(left), area.y, width, area.h};
        right.w = fminf(right.w, rect_right(area) - right.x);
    }
    if (frame->options.hud == HUD_RACE && narrow) {
        draw_narrow_race_hud(frame, feed, area);
    } else if (frame->options.hud == HUD_RACE) {
        draw_race_hud(frame, feed, left, right);
    } else {
        Rect card = take_card(frame->canvas, &left, 64);
        draw_score(frame, (Vec){card.x + 4, rect_centre(card).y}, 34);
    }
}
