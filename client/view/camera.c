#include "client/view/camera.h"

/* Canvas units for the HUD: on each side of a tower, and above the field if the window has height to spare.
 */
#define TOWER_SIDE 240.0F
#define TOWER_NARROW_SIDE 8.0F
#define HUD_HEADROOM 112.0F
/* A runner is shown this far behind the middle, and can jump this high before the camera rises too. */
#define RUN_LOOKAHEAD 1.6F
#define RUN_HEADROOM 2.2F
#define RUN_GLIDE_RATE 5.0F

static float snap(const Camera *camera, float length) {
    return roundf(length / camera->pixel) * camera->pixel;
}

/* A unit is an even number of pixels, so that quarter cells meet without seams. */
static void fit(Camera *camera, CameraSpace space, Vec view, bool tower) {
    Rect bounds = space.bounds;
    float side = !tower ? 0 : space.band > 0 ? TOWER_NARROW_SIDE : TOWER_SIDE;
    float unit = fminf((bounds.w - 2 * side) / view.x, (bounds.h - space.band) / view.y);
    camera->unit = 2 * fmaxf(camera->pixel, snap(camera, unit / 2));
    float width = tower ? view.x * camera->unit : snap(camera, view.x * unit),
          height = snap(camera, view.y * unit);
    float spare = bounds.h - height, top = fmaxf(spare / 2, fminf(spare, HUD_HEADROOM));
    if (space.band > 0) top = space.band;
    camera->field = (Rect){snap(camera, (bounds.w - width) / 2), snap(camera, top), width, height};
    camera->scenery = tower ? (Rect){0, camera->field.y, bounds.w, height} : camera->field;
}

static void follow_runner(Camera *camera, const Scene *scene, float seconds, bool cut) {
    const Level *level = scene->stage->level;
    const SceneRacer *focus = &scene->racers[scene->focus];
    Vec view = {camera->field.w / camera->unit, camera->field.h / camera->unit};

    float x = racer_centre(level, focus->at).x + RUN_LOOKAHEAD * (float)level->heading.x / HEADING_SCALE -
              view.x / 2;
    float spare = (float)level->course.columns - view.x;
    camera->corner.x = spare < 0 ? spare / 2 : clamp_f(x, 0, spare);

    float y = focus->at.y;
    bool standing = focus->pose == POSE_IDLE || focus->pose == POSE_WALK || (scene->events & EVENT_LAND);
    camera->footing = standing || cut ? y : clamp_f(camera->footing, y - RUN_HEADROOM, y);
    float top = fmaxf((float)level->course.rows, y + 1);
    float wanted = fmaxf(0, fminf(camera->footing - run_footing(level), top - view.y));
    camera->height = cut ? wanted : mix_f(wanted, camera->height, expf(-RUN_GLIDE_RATE * seconds));
    /* No fall or climb outruns the glide. */
    camera->height = fmaxf(0, clamp_f(camera->height, y + 1 - view.y, y - 1));
    camera->corner.y = camera->height;
}

void camera_follow(Camera *camera, const Scene *scene, CameraSpace space, float seconds, bool cut) {
    camera->pixel = 1 / space.scale;
    if (scene->stage->level->mode == MODE_CLIMB) {
        fit(camera, space, CLIMB_VIEW, true);
        camera->corner = (Spot){0, fmaxf(0, scene->peak - CLIMB_VIEW.y / 2)};
    } else {
        fit(camera, space, run_view(scene->stage->level), false);
        follow_runner(camera, scene, seconds, cut);
    }
}

/* The corner's share of a unit is rounded once for all, so that the whole level moves by the same pixels. */
static float offset_from(const Camera *camera, float corner, float place) {
    float whole = floorf(corner);
    return (place - whole) * camera->unit - snap(camera, (corner - whole) * camera->unit);
}

Vec camera_point(const Camera *camera, Spot spot) {
    return (Vec){camera->field.x + offset_from(camera, camera->corner.x, spot.x),
                 rect_bottom(camera->field) - offset_from(camera, camera->corner.y, spot.y)};
}

Rect camera_box(const Camera *camera, Spot centre, float width, float height) {
    return rect_around(camera_point(camera, centre), width * camera->unit, height * camera->unit);
}

CellRange camera_cells(const Camera *camera) {
    Spot corner = camera->corner;
    return (CellRange){(int)floorf(corner.x), (int)floorf(corner.x + camera->field.w / camera->unit),
                       (int)floorf(corner.y), (int)floorf(corner.y + camera->field.h / camera->unit)};
}

Nearby camera_objects(const Camera *camera, const Objects *objects) {
    CellRange cells = camera_cells(camera);
    return height_index_find(&objects->by_height, (cells.bottom - 1) * UNIT, (cells.top + 2) * UNIT);
}

Spot racer_centre(const Level *level, Spot at) {
    float half = level->mode == MODE_RUN ? fixed_to_units(RUNNER_SIZE) / 2 : 0;
    return (Spot){at.x + half, at.y + half};
}
