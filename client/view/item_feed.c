#include "client/view/item_feed.h"

#include <string.h>

#include "client/view/hud_parts.h"
#include "client/view/items.h"
#include "shared/language/language.h"

#define GOO_NEAR 1.1F /* How far, in units, the middle of a stuck racer may be from that of the goo. */
enum { GOO_PAGES = 60 * TICKS_PER_SECOND / PAGE_TICKS, CROWD = 8 };
enum { NEWS_HEIGHT = 30, NEWS_GAP = 3, PICTURE_SIZE = 24, FADING_TICKS = 20 };

/* In a crowd, only what the focus has a part in. */
static void add_news(ItemFeed *feed, const Scene *scene, ItemNews news) {
    int own = scene->racers[scene->focus].seat;
    if (scene->racer_count > CROWD && news.sender != own && news.target != own) return;
    feed->count = min_i32(feed->count + 1, ITEM_NEWS_MAX);
    memmove(feed->news + 1, feed->news, (size_t)(feed->count - 1) * sizeof news);
    feed->news[0] = news;
}

static void read_page(ItemFeed *feed, const Scene *scene, uint32_t number) {
    const Letter *page = mail_page(scene->mail, number);
    for (int seat = 0; seat < scene->mail->seat_count; seat++) {
        Item item = page[seat].item;
        int target = item == ITEM_BOLT ? mail_bolt_target(scene->mail, page, seat) : NOBODY;
        if (item == ITEM_ROCKET || target != NOBODY)
            add_news(feed, scene, (ItemNews){item, seat, target, number * PAGE_TICKS + READ_TICKS});
    }
}

/* No mail tells of a hit, but it tells where each racer left goo. */
static int find_goo_sender(const ItemFeed *feed, const Scene *scene, const SceneRacer *stuck) {
    if (stuck == &scene->racers[scene->focus]) return scene->world->party.hit_sender;
    Spot centre = racer_centre(scene->stage->level, stuck->at);
    for (uint32_t number = feed->pages_read; number > 0 && number + GOO_PAGES > feed->pages_read; number--) {
        const Letter *page = mail_page(scene->mail, number);
        for (int seat = 0; seat < scene->mail->seat_count; seat++) {
            const float grain = fixed_to_units(LETTER_GRAIN);
            if (page[seat].item == ITEM_GOO && seat != stuck->seat &&
                hypotf(grain * (float)page[seat].x - centre.x, grain * (float)page[seat].y - centre.y) <
                    GOO_NEAR)
                return seat;
        }
    }
    return NOBODY;
}

void item_feed_update(ItemFeed *feed, const Scene *scene) {
    if (!scene->mail) return;
    uint32_t tick = world_is_over(scene->world) ? (uint32_t)fmax(scene->clock, 0) : scene->world->tick;
    if (tick < feed->tick) *feed = (ItemFeed){0};
    feed->tick = tick;
    uint32_t due = min_u32((max_u32(tick, READ_TICKS) - READ_TICKS) / PAGE_TICKS, scene->mail->page_count);
    feed->pages_read = max_u32(feed->pages_read, due - min_u32(due, ITEM_NEWS_TICKS / PAGE_TICKS));
    while (feed->pages_read < due) read_page(feed, scene, ++feed->pages_read);

    for (int i = 0; i < scene->racer_count; i++) {
        const SceneRacer *racer = &scene->racers[i];
        bool caught = racer->aura == AURA_GOOED && feed->auras[i] != AURA_GOOED;
        int sender = caught ? find_goo_sender(feed, scene, racer) : NOBODY;
        if (sender != NOBODY) add_news(feed, scene, (ItemNews){ITEM_GOO, sender, racer->seat, tick});
        feed->auras[i] = racer->aura;
    }
    while (feed->count > 0 && feed->news[feed->count - 1].tick + ITEM_NEWS_TICKS <= tick) feed->count--;
}

/* One end of a piece of news. A racer whose name has no room there shows as their badge. */
typedef struct {
    const SceneRacer *badge;
    const char *words;
    TextStyle style;
    float width;
} NewsEnd;

static NewsEnd end_of(const Frame *frame, const SceneRacer *racer, Item item, float room) {
    NewsEnd end = {.words = !racer          ? _(item_look(item)->name)
                            : racer->is_you ? _("You")
                                            : racer->entrant->name,
                   .style = {.size = 16,
                             .color = !racer                  ? COLOR_MUTED
                                      : racer == frame->focus ? COLOR_ACCENT
                                                              : COLOR_PAPER}};
    end.width = fminf(canvas_text_width(frame->canvas, end.words, end.style) + 1, room);
    if (racer && canvas_least_text_width(frame->canvas, end.words, end.style) > room)
        return (NewsEnd){.badge = racer, .width = PICTURE_SIZE};
    return end;
}

static void draw_end(Canvas *canvas, const NewsEnd *end, float left, Rect row) {
    Rect box = {left, row.y, end->width, row.h};
    if (end->badge)
        hud_draw_badge(canvas, end->badge, rect_centre(box), PICTURE_SIZE);
    else
        canvas_text(canvas, end->words, box, end->style);
}

/* "Ember [bolt] Moss", or "Ember [rocket] Rocket". */
static void draw_news(const Frame *frame, const ItemNews *news, Rect row) {
    Canvas *canvas = frame->canvas;
    const SceneRacer *sender = racer_in_seat(frame->scene, news->sender),
                     *target = racer_in_seat(frame->scene, news->target);
    if (!sender) return;
    float fixed = PICTURE_SIZE + 32, room = row.w - fixed;
    NewsEnd second = end_of(frame, target, news->item, room * 0.6F),
            first = end_of(frame, sender, news->item, room - second.width);
    row.w = first.width + second.width + fixed;
    canvas_panel(canvas, row, row.h, COLOR_PANEL);
    draw_end(canvas, &first, row.x + 12, row);
    item_draw(canvas, news->item, (Vec){row.x + 16 + first.width + PICTURE_SIZE / 2.0F, rect_centre(row).y},
              PICTURE_SIZE, (SpriteStyle){0});
    draw_end(canvas, &second, rect_right(row) - 12 - second.width, row);
}

void item_feed_draw(const ItemFeed *feed, const Frame *frame, Rect column, int rows_max) {
    for (int i = 0; i < min_i32(feed->count, rows_max); i++) {
        float age = (float)(feed->tick - feed->news[i].tick);
        float opacity =
            canvas_set_opacity(frame->canvas, ramp(age, ITEM_NEWS_TICKS, ITEM_NEWS_TICKS - FADING_TICKS));
        draw_news(frame, &feed->news[i],
                  (Rect){column.x, column.y + (float)(i * (NEWS_HEIGHT + NEWS_GAP)), column.w, NEWS_HEIGHT});
        canvas_set_opacity(frame->canvas, opacity);
    }
}
