#include "client/view/characters.h"

#include <stdio.h>

/* A pose is a square of this many boxes, with the feet this far below its middle. */
#define POSE_SIZE 1.6F
#define POSE_FEET 0.7F

typedef struct {
    const char *pose;
    float frame_seconds;
} Animation;

static const Animation ANIMATIONS[] = {
    [ACT_IDLE] = {"idle", 0.2F}, [ACT_WALK] = {"walk", 0.06F},   [ACT_RISE] = {"rise", 0.2F},
    [ACT_DROP] = {"drop", 0.2F}, [ACT_JUMP] = {"jump", 0.2F},    [ACT_FALL] = {"fall", 0.2F},
    [ACT_HIT] = {"hit", 0.2F},   [ACT_CHEER] = {"cheer", 0.25F},
};

const char *character_name(int character) {
    return cast_member(character)->name;
}

Color character_color(int character) {
    return cast_member(character)->color;
}

static void draw_pose(Canvas *canvas, int character, const char *pose, int frame, Rect box,
                      SpriteStyle style) {
    char name[64];
    snprintf(name, sizeof name, "%s_%s", cast_id(character), pose);
    canvas_sprite(canvas, name, frame, box, style);
}

/* Each character keeps its own time, so that a row of them does not blink as one. */
static bool is_blinking(int character, float age) {
    return wrap_f(age + (float)((unsigned)character % CAST_SIZE) * 1.3F + 1, 3.7F) < 0.13F;
}

void character_draw(Canvas *canvas, int character, Act act, float age, Rect box, SpriteStyle style) {
    Animation animation = ANIMATIONS[act];
    if (act == ACT_IDLE && is_blinking(character, age)) animation.pose = "blink";
    /* Squash and stretch keep the feet in place. */
    Vec centre = {box.x + box.w / 2, rect_bottom(box) - box.h * POSE_FEET * (1 + style.stretch.y)};
    draw_pose(canvas, character, animation.pose, (int)(age / animation.frame_seconds + 0.001F),
              rect_around(centre, box.w * POSE_SIZE, box.h * POSE_SIZE), style);
}

void character_draw_badge(Canvas *canvas, int character, Vec centre, float diameter) {
    draw_pose(canvas, character, "badge", 0, rect_around(centre, diameter, diameter), (SpriteStyle){0});
}
