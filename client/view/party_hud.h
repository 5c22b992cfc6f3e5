/* What party rules add to the HUD: the slot of the held item, and word of an attack. */
#pragma once

#include "client/view/frame.h"

enum { ITEM_SLOT_WIDTH = 220, ITEM_SLOT_HEIGHT = 84 };

typedef struct {
    char text[2 * NAME_SIZE + 64]; /* Empty if there is nothing to tell. */
    Item item;
    bool blocked;
    const SceneRacer *sender; /* Or NULL. */
} AttackNotice;

/* The bolt that is on its way to the focus, or else the attack that has just reached it. */
AttackNotice attack_notice_of(const Scene *scene);
void attack_notice_draw(const Frame *frame);
/* Takes its card off `column`. One who plays by touch has the item on a key instead. */
void item_slot_draw(const Frame *frame, Rect *column);
