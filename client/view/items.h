/* How each of party's items looks, and what it is called. */
#pragma once

#include "client/draw/canvas.h"
#include "client/session/scene.h"

typedef struct {
    const char *sprite;
    const char *name, *does; /* To be translated. */
    Color color;
} ItemLook;

/* That of ITEM_NONE is an empty slot's. */
const ItemLook *item_look(Item item);
void item_draw(Canvas *canvas, Item item, Vec centre, float size, SpriteStyle style);

/* The racer whom the mail knows by `seat`, or NULL. */
const SceneRacer *racer_in_seat(const Scene *scene, int seat);
/* From 1 when the focus gets its item, to 0 when that uses itself. */
float item_time_left(const Scene *scene);
