#include "client/view/tower_view.h"

#include "client/view/backdrop.h"
#include "shared/world/climb.h"

enum { CRUMBLE_FRAME_TICKS = 12, BLINK_WARNING_TICKS = 40 };

static const Object *object_of(const Frame *frame, ObjectKind kind, int number) {
    return &frame->level->tower.objects[kind].items[number];
}

static PlatformState platform_of(const Frame *frame, int number) {
    return climb_platform(frame->scene->world, frame->level, number, frame->scene->world->tick);
}

Spot tower_object_spot(const Frame *frame, ObjectKind kind, int number) {
    const Object *object = object_of(frame, kind, number);
    float y = fixed_to_units(object->y);
    if (kind == OBJECT_PLATFORM && platform_of(frame, number).crumbling)
        return (Spot){fixed_to_units(platform_of(frame, number).x), y};
    double moment = fmax(frame->scene->tick, 0);
    uint32_t tick = (uint32_t)moment;
    return (Spot){mix_f(fixed_to_units(climb_object_x(object, kind, tick)),
                        fixed_to_units(climb_object_x(object, kind, tick + 1)), (float)(moment - tick)),
                  y};
}

bool tower_object_exists(const Frame *frame, ObjectKind kind, int number) {
    if (kind == OBJECT_PLATFORM) return !platform_of(frame, number).gone;
    return kind != OBJECT_COIN || !world_has_taken_coin(frame->scene->world, number);
}

/* The platform just landed on gives a little under the climber. */
static float platform_dip(const Frame *frame, int number) {
    const World *world = frame->scene->world;
    if (frame->options.reduced_motion || world->climb.last_platform != number || world->state != STATE_JUMP)
        return 0;
    if (world->velocity.y > CLIMB_BOUNCE || world->velocity.y < CLIMB_BOUNCE / 2) return 0;
    float since = ramp((float)(frame->scene->tick - world->state_tick), 0, 14);
    return 0.3F * sinf(since * TAU / 2) * (1 - since);
}

/* Its outline grows plainer as it is about to return; it shivers and fades before it goes. */
static void draw_blinking(const Frame *frame, int number, Spot at) {
    const float period = BLINK_BEATS * BLINK_TICKS;
    float age = (float)climb_blink_age(object_of(frame, OBJECT_PLATFORM, number), frame->scene->world->tick);
    float going = ramp(age, period - BLINK_WARNING_TICKS, period);
    if (age < BLINK_TICKS) {
        canvas_sprite(frame->canvas, "platform_absent", 0, camera_box(frame->camera, at, 2, 0.5F),
                      (SpriteStyle){.fade = 0.35F * ramp(age, BLINK_TICKS, 0)});
        return;
    }
    at.y -= platform_dip(frame, number);
    if (!frame->options.reduced_motion) at.x += 0.07F * going * sinf(age);
    canvas_sprite(frame->canvas, "platform_blinking", 0, camera_box(frame->camera, at, 2, 0.5F),
                  (SpriteStyle){.fade = 0.6F * going});
}

static void draw_platform(const Frame *frame, int number, Spot at) {
    const Object *object = object_of(frame, OBJECT_PLATFORM, number);
    PlatformState state = platform_of(frame, number);
    bool fragile = object->crumbles > 0 && state.landings + 1 >= object->crumbles;
    if (object->blinks && (!object->crumbles || state.landings < object->crumbles)) {
        draw_blinking(frame, number, at);
        return;
    }
    if (state.gone) return;
    const char *name = object->moving ? "platform_moving" : frame_themed(frame, "platform");
    if (state.crumbling || (fragile && !object->moving)) name = "platform_crumbling";

    /* The pieces fall only once they are too small to be mistaken for a floor. */
    float fall = state.crumbling ? ramp((float)state.crumbling_age, CRUMBLE_FRAME_TICKS, CRUMBLE_TICKS) : 0;
    at.y -= platform_dip(frame, number) + 1.2F * fall * fall;
    canvas_sprite(frame->canvas, name, state.crumbling ? (int)state.crumbling_age / CRUMBLE_FRAME_TICKS : 0,
                  camera_box(frame->camera, at, 2, 0.5F), (SpriteStyle){.fade = ramp(fall, 0.7F, 1)});
}

/* A warning glow shows it against any sky. It is pale, and has none, while it cannot hurt. */
static void draw_squirrel(const Frame *frame, int number, Spot at) {
    const Object *object = object_of(frame, OBJECT_SQUIRREL, number);
    const World *world = frame->scene->world;
    bool harmless = world->tick < world->climb.immune_until;
    bool heads_left = climb_object_x(object, OBJECT_SQUIRREL, world->tick + 1) <
                      climb_object_x(object, OBJECT_SQUIRREL, world->tick);
    if (!harmless)
        canvas_sprite(frame->canvas, "glow", 0, camera_box(frame->camera, at, 1.7F, 1.3F),
                      (SpriteStyle){.tint = COLOR_HEX(0xFFB199), .fade = 0.3F});
    canvas_sprite(frame->canvas, "squirrel", frame_beat(frame), camera_box(frame->camera, at, 1, 1),
                  (SpriteStyle){.mirrored = heads_left, .fade = harmless ? 0.55F : 0});
}

static void draw_object(const Frame *frame, ObjectKind kind, int number) {
    Spot at = tower_object_spot(frame, kind, number);
    Rect box = camera_box(frame->camera, at, 1, 1);
    switch (kind) {
    case OBJECT_PLATFORM: draw_platform(frame, number, at); break;
    case OBJECT_SQUIRREL: draw_squirrel(frame, number, at); break;
    case OBJECT_SPRING:
        /* Where there are quick ways, a spring may hang in the air, and is the thing to look for. */
        if (rules_have_moves(frame->level))
            canvas_sprite(frame->canvas, "glow", 0, camera_box(frame->camera, at, 1.5F, 1.5F),
                          (SpriteStyle){.tint = COLOR_GOOD, .fade = 0.35F});
        canvas_sprite(frame->canvas, "spring", frame_beat(frame), box, (SpriteStyle){0});
        break;
    default: canvas_sprite(frame->canvas, "coin", frame_coin_picture(frame), box, (SpriteStyle){0});
    }
}

static void draw_objects(const Frame *frame, ObjectKind kind) {
    const Objects *objects = &frame->level->tower.objects[kind];
    for (Nearby near = camera_objects(frame->camera, objects); near.at < near.end; near.at++)
        if (kind == OBJECT_PLATFORM || tower_object_exists(frame, kind, *near.at))
            draw_object(frame, kind, *near.at);
}

void tower_draw_footholds(const Frame *frame) {
    draw_objects(frame, OBJECT_PLATFORM);
    draw_objects(frame, OBJECT_SPRING);
}

void tower_draw_foreground(const Frame *frame) {
    draw_objects(frame, OBJECT_COIN);
    draw_objects(frame, OBJECT_SQUIRREL);
    if (!frame->level->has_finish) return;
    Spot castle = spot_of(frame->level->tower.castle);
    canvas_sprite(frame->canvas, "glow", 0, camera_box(frame->camera, castle, 4, 4),
                  (SpriteStyle){.tint = COLOR_ACCENT, .fade = 0.55F, .steady = true});
    canvas_sprite(frame->canvas, "castle", 0, camera_box(frame->camera, castle, 2, 2), (SpriteStyle){0});
}

void tower_draw_ground(const Frame *frame) {
    const Camera *camera = frame->camera;
    float top = camera_point(camera, (Spot){0, 1}).y;
    backdrop_draw_meadow(frame->canvas, frame->level->labels.theme,
                         (Rect){0, top, camera->scenery.w, camera->unit});
}

void tower_draw_sides(const Frame *frame) {
    const Vec size = {1.5F, 5};
    CellRange cells = camera_cells(frame->camera);
    /* The right one starts half a picture lower, so that the two do not mirror each other. */
    for (int side = 0; side < 2; side++) {
        float x = side == 0 ? -size.x / 2 : CLIMB_VIEW.x + size.x / 2;
        for (int piece = cells.bottom / (int)size.y; piece <= cells.top / (int)size.y + 1; piece++) {
            Spot centre = {x, ((float)piece + (side == 0 ? 0.5F : 0)) * size.y};
            canvas_sprite(frame->canvas, frame_themed(frame, "beanstalk"), 0,
                          camera_box(frame->camera, centre, size.x, size.y),
                          (SpriteStyle){.mirrored = side == 1});
        }
    }
}
