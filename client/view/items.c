#include "client/view/items.h"

#include "shared/language/language.h"

const ItemLook *item_look(Item item) {
    static const ItemLook looks[ITEM_COUNT] = {
        [ITEM_NONE] = {"gate", N_("No item"), N_("Gates give items"), {0xC9, 0xB8, 0xFF, 255}},
        [ITEM_GOO] = {"item_goo", N_("Goo"), N_("Traps those behind"), {0xFF, 0x9B, 0xE2, 255}},
        [ITEM_BOLT] = {"item_bolt", N_("Bolt"), N_("Zaps the best rival"), {0xFF, 0xE1, 0x4D, 255}},
        [ITEM_TURBO] = {"item_turbo", N_("Turbo"), N_("A burst of speed"), {0xFF, 0xB0, 0x3C, 255}},
        [ITEM_BUBBLE] = {"item_bubble", N_("Bubble"), N_("Blocks attacks"), {0x7C, 0xD8, 0xFF, 255}},
        [ITEM_ROCKET] = {"item_rocket", N_("Rocket"), N_("Flies you ahead"), {0xFF, 0xF8, 0xEA, 255}},
    };
    return &looks[item];
}

void item_draw(Canvas *canvas, Item item, Vec centre, float size, SpriteStyle style) {
    if (item == ITEM_NONE) style.fade = 0.55F;
    canvas_sprite(canvas, item_look(item)->sprite, 0, rect_around(centre, size, size), style);
}

const SceneRacer *racer_in_seat(const Scene *scene, int seat) {
    for (const SceneRacer *racer = scene->racers; racer < scene->racers + scene->racer_count; racer++)
        if (racer->seat == seat && !racer->is_ghost) return racer;
    return NULL;
}

float item_time_left(const Scene *scene) {
    const PartyState *party = &scene->world->party;
    return party->held ? ramp((float)(party->held_until - scene->tick), 0, HOLD_TICKS) : 0;
}
