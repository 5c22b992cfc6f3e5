/* The HUD: places on the left, time on the right, and the way to the finish along the race's own direction.
 */
#pragma once

#include "client/view/item_feed.h"

void hud_draw(const Frame *frame, const ItemFeed *feed);
/* The figure beside the coin: points in the arcade, and in a race the coins, as its results count them. */
uint32_t hud_score(const Scene *scene, RaceViewOptions options);
