/* The news of a party race: who has just done what to whom. It is worked out from the mail and from how the
 * racers look, so that it is the same for a racer, a spectator and a replay. */
#pragma once

#include "client/view/frame.h"

enum { ITEM_NEWS_MAX = 4, ITEM_NEWS_TICKS = 4 * TICKS_PER_SECOND };

typedef struct {
    Item item;
    int sender, target; /* Seats. An item that is no attack has NOBODY as its target. */
    uint32_t tick;
} ItemNews;

/* Starts as {0}. */
typedef struct {
    ItemNews news[ITEM_NEWS_MAX]; /* The newest first. */
    int count;
    uint32_t tick, pages_read;
    Aura auras[SCENE_RACERS_MAX];
} ItemFeed;

void item_feed_update(ItemFeed *feed, const Scene *scene);
/* From the top of `column`, which it leaves as it is. */
void item_feed_draw(const ItemFeed *feed, const Frame *frame, Rect column, int rows_max);
