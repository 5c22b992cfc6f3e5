#include "client/view/effects.h"

#include <stdio.h>

#include "client/view/characters.h"
#include "client/view/figures.h"
#include "client/view/items.h"
#include "client/view/scatter.h"
#include "shared/base/text.h"
#include "shared/language/language.h"

#define SHAKE_SECONDS 0.35F
enum { TRAIL_PER_SECOND = 40, RIVAL_TRAIL_PER_SECOND = 8, RIVAL_TRAILS_MAX = 18, SPEED_LINES = 12 };

/* Where effects start. Their lengths are in bodies, so that one recipe suits both modes. */
typedef struct {
    Particles *particles;
    Spot centre, feet;
    float body;
} Source;

static Source source_of(Effects *effects, const Frame *frame, const SceneRacer *racer) {
    Spot centre = racer_centre(frame->level, racer->at);
    float body = figure_size(frame);
    return (Source){&effects->particles, centre, {centre.x, centre.y - 0.4F * body}, body};
}

static void dust(Source source, int count) {
    Particle puff = {.kind = PARTICLE_PUFF,
                     .at = source.feet,
                     .size = 0.3F * source.body,
                     .life = 0.4F,
                     .color = COLOR_PAPER};
    particles_burst(source.particles, puff, count, (Vec){4 * source.body, 0.8F * source.body});
}

static void sparks(Source source, Spot at, int count, Color color) {
    Particle spark = {.kind = PARTICLE_SPARK,
                      .at = at,
                      .gravity = 4 * source.body,
                      .size = 0.45F * source.body,
                      .life = 0.6F,
                      .color = color};
    particles_burst(source.particles, spark, count, (Vec){7 * source.body, 7 * source.body});
}

static void ring(Source source, Spot at, Color color) {
    particles_add(
        source.particles,
        (Particle){
            .kind = PARTICLE_RING, .at = at, .size = 2.4F * source.body, .life = 0.4F, .color = color});
}

/* `above` is in bodies. */
static void say(Source source, float above, const char *words, float size, Color color) {
    Particle particle = {.kind = PARTICLE_WORDS,
                         .at = {source.centre.x, source.centre.y + above * source.body},
                         .velocity = {0, 2 * source.body},
                         .size = size,
                         .life = 0.85F,
                         .color = color};
    TEXT_COPY(particle.words, words);
    particles_add(source.particles, particle);
}

static void celebrate_perfect(Effects *effects, Source source) {
    char words[24];
    TEXT_COPY(words, _("Perfect!"));
    if (++effects->perfect_streak > 1)
        snprintf(words, sizeof words, _("Perfect ×%d"), effects->perfect_streak);
    /* Below, since the racer is about to fly up through the place above. */
    say(source, -1.6F, words, 1, COLOR_ACCENT);
    ring(source, source.feet, COLOR_ACCENT);
    sparks(source, source.feet, 10, COLOR_ACCENT);
}

static void show_moves(Effects *effects, Source source, unsigned events) {
    if (events & (EVENT_DIVE | EVENT_DASH)) ring(source, source.centre, COLOR_INFO);
    if (events & EVENT_WALL_JUMP) dust(source, 8);
    if (events & EVENT_SURGE) sparks(source, source.feet, 6, COLOR_GOOD);
    if (events & EVENT_STOMP) {
        sparks(source, source.feet, 12, COLOR_BAD);
        say(source, -1.6F, _("Stomp!"), 1, COLOR_PAPER);
    }
    if (events & EVENT_LAUNCH) {
        ring(source, source.centre, COLOR_GOOD);
        say(source, -0.7F, _("Launch!"), 1.2F, COLOR_GOOD);
        effects->perfect_streak = 0;
    }
}

static void show_items(Effects *effects, Source source, const Frame *frame) {
    const PartyState *party = &frame->scene->world->party;
    unsigned events = frame->scene->events;
    if (events & EVENT_ITEM_GOT) {
        const ItemLook *look = item_look(party->held);
        sparks(source, source.centre, 8, look->color);
        say(source, frame_is_climb(frame) ? -0.9F : 1.6F, _(look->name), 1.1F, look->color);
    }
    if (events & EVENT_ITEM_USED) {
        ring(source, source.centre, item_look(party->used)->color);
        sparks(source, party->used == ITEM_GOO ? source.feet : source.centre, 12,
               item_look(party->used)->color);
    }
    if (events & EVENT_BLOCKED) ring(source, source.centre, COLOR_GOOD);
    if (events & EVENT_FROZEN) {
        sparks(source, source.centre, 16, item_look(party->hit_by)->color);
        effects->shake = 1;
    }
}

static void show_events(Effects *effects, const Frame *frame) {
    unsigned events = frame->scene->events;
    Source source = source_of(effects, frame, frame->focus);
    if (events & EVENT_PERFECT)
        celebrate_perfect(effects, source);
    else if (events & (EVENT_BOUNCE | EVENT_JUMP | EVENT_DEATH))
        effects->perfect_streak = 0;
    show_moves(effects, source, events);
    show_items(effects, source, frame);
    if (events & (EVENT_BOUNCE | EVENT_LAND)) dust(source, 7);
    if (events & EVENT_JUMP) dust(source, 4);
    if (events & (EVENT_SPRING | EVENT_RESPAWN)) {
        ring(source, source.centre, COLOR_WHITE);
        dust(source, 10);
    }
    if (events & EVENT_COIN) {
        sparks(source, source.centre, 6, COLOR_HEX(0xFFE98A));
        say(source, 0.9F, frame->options.hud == HUD_SCORE ? "+10" : "+1", 0.8F, COLOR_PAPER);
    }
    if (events & EVENT_CHECKPOINT) {
        sparks(source, source.centre, 10, COLOR_GOOD);
        say(source, 1.8F, _("Checkpoint"), 1, COLOR_GOOD);
    }
    if (events & (EVENT_HIT | EVENT_DEATH)) {
        sparks(source, source.centre, 12, character_color(frame->focus->entrant->character));
        ring(source, source.centre, COLOR_BAD);
        effects->shake = 1;
    }
    if (events & EVENT_FINISH) sparks(source, source.centre, 20, COLOR_ACCENT);
}

/* Counts by the clock, so that a trail is as thick at any frame rate. */
static bool is_due(const Frame *frame, float per_second) {
    return floorf(frame->age * per_second) != floorf((frame->age - frame->seconds) * per_second);
}

static bool is_speeding(const SceneRacer *racer) {
    return (racer->rushing || racer->aura == AURA_TURBO || racer->aura == AURA_ROCKET) &&
           racer->pose <= POSE_FALL;
}

static void leave_trails(Effects *effects, const Frame *frame) {
    for (int i = 0; i < frame->scene->racer_count; i++) {
        const SceneRacer *racer = &frame->scene->racers[i];
        Source source = source_of(effects, frame, racer);
        bool focus = racer == frame->focus;
        if (!is_speeding(racer)) continue;
        if (!focus && frame->scene->racer_count > RIVAL_TRAILS_MAX) continue;
        if (!is_due(frame, focus ? TRAIL_PER_SECOND : RIVAL_TRAIL_PER_SECOND)) continue;
        if (!rect_contains(frame->camera->field, camera_point(frame->camera, source.centre))) continue;
        bool spark = !focus || rng_percent(&effects->particles.rng, 35);
        Particle mote = {.kind = spark ? PARTICLE_SPARK : PARTICLE_PUFF,
                         .at = source.centre,
                         .life = 0.4F,
                         .size = 0.45F * source.body,
                         .color = spark ? COLOR_PAPER : color_faded(COLOR_ACCENT, 0.8F)};
        float spread = (spark ? 2.5F : 0.5F) * source.body;
        particles_burst(source.particles, mote, 1, (Vec){spread, spread});
    }
}

/* In a dive or a dash, or pushed by a boost strip. */
static bool is_hurtling(const Frame *frame) {
    const World *world = frame->scene->world;
    if (world->status != STATUS_RUNNING) return false;
    if (frame_is_climb(frame)) return world->climb.diving;
    return world->run.dash_steps > 0 || (int64_t)world->run.surge * world->velocity.x > 0;
}

static void leave_wake(Effects *effects, const Frame *frame) {
    Source source = source_of(effects, frame, frame->focus);
    Particle puff = {.kind = PARTICLE_PUFF,
                     .at = source.centre,
                     .life = 0.3F,
                     .size = 0.6F * source.body,
                     .color = color_faded(COLOR_GOOD, 0.8F)};
    if (is_due(frame, TRAIL_PER_SECOND)) particles_add(source.particles, puff);
}

void effects_update(Effects *effects, const Frame *frame) {
    particles_update(&effects->particles, frame->seconds);
    effects->shake = fmaxf(0, effects->shake - frame->seconds / SHAKE_SECONDS);
    bool rushing = is_speeding(frame->focus);
    effects->rush = mix_f(rushing || is_hurtling(frame) ? 1 : 0, effects->rush, expf(-8 * frame->seconds));
    show_events(effects, frame);
    leave_trails(effects, frame);
    if (is_hurtling(frame)) leave_wake(effects, frame);
}

void effects_draw_speed_lines(const Effects *effects, const Frame *frame) {
    if (frame->options.reduced_motion || effects->rush < 0.05F) return;
    Rect field = frame->camera->field;
    Color color = color_faded(COLOR_WHITE, 0.4F * effects->rush);
    for (int i = 0; i < SPEED_LINES; i++) {
        Rng rng = scatter_at(i, 0, 2);
        float across = ((float)i + scatter_between(&rng, 0, 1)) / SPEED_LINES,
              length = scatter_between(&rng, 70, 170);
        float along = 1.4F * wrap_f(frame->age * scatter_between(&rng, 1.1F, 1.9F) + across * 7, 1) - 0.2F;
        Rect line = frame_is_climb(frame)
                        ? (Rect){field.x + across * field.w, field.y + along * field.h, 3, length}
                        : (Rect){field.x + (1 - along) * field.w, field.y + across * field.h, length, 3};
        canvas_panel(frame->canvas, line, 1.5F, color);
    }
}

float effects_shake(const Effects *effects) {
    return 0.14F * effects->shake * fabsf(sinf(effects->shake * 16));
}
