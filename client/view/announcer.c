#include "client/view/announcer.h"

#include <stdio.h>

#include "client/view/hud.h"
#include "client/view/hud_parts.h"
#include "client/view/level_title.h"
#include "client/view/pane_hud.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

#define GO_SECONDS 0.7F
enum { COUNT_FROM = 3 };

/* An upright phone shows so little of a course that only the ground can be spared. */
static bool keeps_to_the_ground(const Frame *frame) {
    return !frame_is_climb(frame) && canvas_is_narrow(frame->canvas) && !canvas_is_pane(frame->canvas);
}

static Vec stage_point(const Frame *frame, float dy) {
    Rect field = frame->camera->field;
    float down = field.h * 0.3F;
    /* In a small field the title above the count would otherwise leave it, or meet the HUD. */
    if (canvas_is_pane(frame->canvas))
        down = fmaxf(down, PANE_HUD_HEIGHT - field.y + 96 * frame_zoom(frame));
    else if (keeps_to_the_ground(frame))
        down = field.h * 0.78F;
    else if (canvas_is_handheld(frame->canvas))
        down = fmaxf(down, canvas_is_narrow(frame->canvas) ? 136 : 208);
    if (frame->options.head > 0) down = fmaxf(down, frame->options.head + 104 - field.y);
    return (Vec){rect_centre(field).x, field.y + down + dy * frame_zoom(frame)};
}

/* Pops in over the first quarter second of `age`. */
static void shout(const Frame *frame, const char *words, float dy, float size, Color color, float age) {
    float stretch = frame->options.reduced_motion ? 0 : ease_pop(ramp(age, 0, 0.25F)) - 1;
    canvas_text(frame->canvas, words, rect_around(stage_point(frame, dy), frame->camera->field.w - 16, 0),
                (TextStyle){.size = size * frame_zoom(frame),
                            .color = color,
                            .align = ALIGN_CENTRE,
                            .outlined = true,
                            .stretch = stretch});
}

static void draw_level_title(const Frame *frame) {
    TextStyle style = {.size = 20, .color = COLOR_PAPER, .align = ALIGN_CENTRE};
    const Scene *scene = frame->scene;
    LevelTitle level = level_title(&scene->stage->origin);
    if (*frame->level->labels.title) TEXT_COPY(level.text, frame->level->labels.title);
    char title[sizeof level + 64];
    snprintf(title, sizeof title, _("Race %d of %d: %s"), scene->race, scene->races, level.text);
    if (!scene->races) TEXT_COPY(title, level.text);
    float width = fminf(canvas_text_width(frame->canvas, title, style), hud_middle_width(frame) - 40);
    Rect line = rect_around(stage_point(frame, -104), width + 2, FOLDED_HEIGHT);
    if (keeps_to_the_ground(frame)) line.y = frame->camera->field.y + 14;
    hud_draw_card(frame->canvas, rect_inset(line, -18, -2));
    canvas_text(frame->canvas, title, line, style);
}

static void draw_countdown(const Frame *frame, float seconds_left) {
    int number = (int)ceilf(seconds_left);
    float zoom = frame_zoom(frame);
    if (!canvas_is_pane(frame->canvas) && frame->options.head == 0) draw_level_title(frame);
    if (number > COUNT_FROM) {
        shout(frame, _("Get ready"), 0, 64, COLOR_PAPER, 1);
        return;
    }
    char digit[16];
    snprintf(digit, sizeof digit, "%d", number);
    shout(frame, digit, -16, 140, COLOR_PAPER, (float)number - seconds_left);
    if (frame_is_tiny(frame)) return;
    hud_draw_card(frame->canvas, rect_around(stage_point(frame, 68), 116 * zoom, 42 * zoom));
    for (int light = 0; light < COUNT_FROM; light++) {
        Vec at = stage_point(frame, 68);
        at.x += 36 * zoom * (float)(light - 1);
        canvas_circle(frame->canvas, at, 12 * zoom,
                      light <= COUNT_FROM - number ? COLOR_ACCENT : COLOR_RAISED);
    }
}

static void draw_finish(const Frame *frame, float age) {
    const SceneRacer *focus = frame->focus;
    bool has_rivals = false;
    for (int i = 0; i < frame->scene->racer_count; i++)
        has_rivals |= i != frame->scene->focus && !frame->scene->racers[i].is_ghost;

    char words[48];
    TEXT_COPY(words, _("Finish!"));
    if (has_rivals && focus->place > 0)
        snprintf(words, sizeof words, _("%s place!"), hud_place_text(focus->place).text);
    shout(frame, words, -64, 68, COLOR_ACCENT, age);
    shout(frame, text_of_ticks(focus->finish_tick).text, -4, 38, COLOR_PAPER, age - 0.15F);
}

void announcer_draw(const Frame *frame, const Figure *focus) {
    float seconds = frame_race_seconds(frame);
    if (seconds < 0) {
        draw_countdown(frame, -seconds);
    } else if (focus->pose == POSE_FINISHED) {
        draw_finish(frame, focus->pose_age);
    } else if (focus->pose == POSE_DEAD) {
        shout(frame, frame->scene->world->rules != RULES_CLASSIC ? _("Oops!") : _("Out!"), 0, 56, COLOR_BAD,
              focus->pose_age);
    } else if (seconds > 0 && seconds < GO_SECONDS) {
        shout(frame, _("GO!"), -16, 140, color_faded(COLOR_ACCENT, ramp(seconds, GO_SECONDS, 0.4F)),
              seconds + 0.08F);
    }
}
