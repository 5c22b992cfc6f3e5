/* The HUD: places on the left, time on the right, and the way to the finish along the race's own direction.
 */
#pragma once

#include "client/view/item_feed.h"

void hud_draw(const Frame *frame, const ItemFeed *feed);
/* How wide a notice over the middle of the field may be, to stay clear of the cards on both sides. */
float hud_middle_width(const Frame *frame);
/* The figure beside the coin: points in the arcade, and in a race the coins, as its results count them. */
uint32_t hud_score(const Scene *scene, RaceViewOptions options);
