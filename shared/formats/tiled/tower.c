/* A climb level from a map's objects. The map's width is the field's, and its bottom edge is the ground. */
#include "shared/formats/tiled/conversion.h"

/* Past every limit of a tower, so that those give the message, and within a Fixed. */
enum { FARTHEST_MILLIS = 5000 * 1000 };

/* The map's cells that make the field. An infinite map's own width and height mean nothing. */
static CellBox field_of(const TiledMap *map) {
    enum { COLUMNS = TOWER_WIDTH / UNIT };
    if (!map->infinite) return (CellBox){0, 0, map->width, map->height};
    CellBox box = map_contents(map);
    int64_t spare = COLUMNS - (box.right - box.left);
    if (spare <= 0) return box;
    box.left = box.left >= 0 && box.right <= COLUMNS ? 0 : box.left - spare / 2;
    box.right = box.left + COLUMNS;
    return box;
}

static Fixed to_length(double pixels, double field_width) {
    double millis = pixels / field_width * TOWER_WIDTH / MILLI;
    millis = millis > FARTHEST_MILLIS    ? FARTHEST_MILLIS
             : millis < -FARTHEST_MILLIS ? -FARTHEST_MILLIS
                                         : millis;
    return (Fixed)tiled_floor(millis + 0.5) * MILLI;
}

static Point centre_of(const TiledMap *map, CellBox field, const TiledObject *object) {
    double width = (double)(field.right - field.left) * map->tile_width;
    return (Point){
        to_length((object->left + object->right) / 2 - (double)field.left * map->tile_width, width),
        to_length((double)field.bottom * map->tile_height - (object->top + object->bottom) / 2, width)};
}

/* OBJECT_KINDS for a role that a tower has no use for. */
static ObjectKind kind_of(Role role) {
    switch (role) {
    case ROLE_SOLID:
    case ROLE_ONEWAY:
    case ROLE_MOVER: return OBJECT_PLATFORM;
    case ROLE_SPRING: return OBJECT_SPRING;
    case ROLE_HAZARD: return OBJECT_SQUIRREL;
    case ROLE_COIN: return OBJECT_COIN;
    default: return OBJECT_KINDS;
    }
}

static bool add_object(const Conversion *conversion, Level *level, const TiledObject *source, Point at) {
    ObjectKind kind = kind_of(source->role);
    if (at.x < 0 || at.x > TOWER_WIDTH || at.y < 0)
        conversion_warn(conversion, source, "it lies beside or below the map");
    if (source->role == ROLE_FINISH) {
        level->tower.castle = at;
        return conversion->report->counts[ROLE_FINISH] == 1 ||
               conversion_fail(conversion, source, "a second castle; a tower has exactly one");
    }
    if (kind == OBJECT_KINDS) {
        conversion_warn(conversion, source, "a tower has no %s of its own, so it is ignored",
                        role_name(source->role));
        return true;
    }
    Object object = {.x = at.x, .y = at.y};
    if (kind == OBJECT_PLATFORM) {
        object.moving = source->moving;
        object.crumbles = (uint8_t)min_i32(source->crumbles, CRUMBLES_MAX + 1);
        if (source->blinks > BLINK_BEATS)
            return conversion_fail(conversion, source, "the property 'blinks' must be 1, 2 or 3");
        object.blinks = (uint8_t)source->blinks;
    }
    return level_add_object(level, kind, object, conversion->error) ||
           conversion_fail(conversion, source, "%s", conversion->error->text);
}

static bool fill_tower(const Conversion *conversion, Level *level) {
    const TiledMap *map = conversion->map;
    const TiledObject *castle = NULL;
    CellBox field = field_of(map);
    for (int i = 0; i < map->object_count; i++) {
        const TiledObject *object = &map->objects[i];
        if (!object_takes_part(object)) continue;
        conversion->report->counts[object->role]++;
        if (object->role == ROLE_FINISH) castle = object;
        if (!add_object(conversion, level, object, centre_of(map, field, object))) return false;
    }
    if (!castle)
        return conversion_fail(conversion, NULL, "the map has no finish; add an object whose class is %s",
                               role_words(ROLE_FINISH, VOCABULARY_CLIMB).text);
    if (level->tower.objects[OBJECT_PLATFORM].count == 0)
        conversion_warn(conversion, NULL,
                        "there are no platforms; in a climb map only objects count, not tiles");
    return level_seal(level, conversion->error) ||
           conversion_fail(conversion, castle, "%s", conversion->error->text);
}

Level *convert_tower(const Conversion *conversion) {
    Level *level = level_create_tower();
    if (fill_tower(conversion, level)) return level;
    level_destroy(level);
    return NULL;
}
