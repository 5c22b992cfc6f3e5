#include "client/view/particles.h"

#include "client/draw/typeset.h"
#include "client/view/scatter.h"

#define DRAG_RATE 3.5F
#define WORDS_SIZE 26.0F
#define WORDS_ROOM ((Vec){3, 0.8F}) /* In units of the level. */

static void silence_words_near(Particles *particles, Spot at) {
    for (Particle *old = particles->all; old < particles->all + PARTICLES_MAX; old++)
        if (old->kind == PARTICLE_WORDS && fabsf(old->at.x - at.x) < WORDS_ROOM.x &&
            fabsf(old->at.y - at.y) < WORDS_ROOM.y)
            old->age = old->life;
}

void particles_add(Particles *particles, Particle particle) {
    if (particle.kind == PARTICLE_WORDS) silence_words_near(particles, particle.at);
    particles->all[particles->next] = particle;
    particles->next = (particles->next + 1) % PARTICLES_MAX;
}

void particles_burst(Particles *particles, Particle model, int count, Vec speed) {
    for (int i = 0; i < count; i++) {
        float angle = TAU * ((float)i + scatter_between(&particles->rng, 0, 1)) / (float)count;
        float strength = scatter_between(&particles->rng, 0.55F, 1);
        Particle particle = model;
        particle.velocity.x += cosf(angle) * speed.x * strength;
        particle.velocity.y += sinf(angle) * speed.y * strength;
        particle.life *= scatter_between(&particles->rng, 0.7F, 1.1F);
        particles_add(particles, particle);
    }
}

void particles_update(Particles *particles, float seconds) {
    float drag = expf(-DRAG_RATE * seconds);
    for (Particle *particle = particles->all; particle < particles->all + PARTICLES_MAX; particle++) {
        if (particle->age >= particle->life) continue;
        particle->age += seconds;
        particle->velocity =
            (Vec){particle->velocity.x * drag, particle->velocity.y * drag - particle->gravity * seconds};
        particle->at.x += particle->velocity.x * seconds;
        particle->at.y += particle->velocity.y * seconds;
    }
}

static void draw_words(const Particle *particle, const Frame *frame, float spent) {
    TextStyle style = {.size = frame_text_size(frame, WORDS_SIZE * particle->size),
                       .color = color_faded(particle->color, ramp(spent, 1, 0.7F)),
                       .align = ALIGN_CENTRE,
                       .outlined = true,
                       .stretch = frame->options.reduced_motion ? 0 : ease_pop(ramp(spent, 0, 0.25F)) - 1};
    Rect field =
        rect_inset(frame->camera->field, canvas_text_width(frame->canvas, particle->words, style) / 2 + 8, 0);
    Vec at = camera_point(frame->camera, particle->at);
    canvas_text_at(frame->canvas, particle->words, (Vec){clamp_f(at.x, field.x, rect_right(field)), at.y},
                   style);
}

static void draw_mote(const Particle *particle, const Frame *frame, float spent) {
    static const char *const sprites[] = {
        [PARTICLE_PUFF] = "puff", [PARTICLE_SPARK] = "spark", [PARTICLE_RING] = "ring"};
    bool ring = particle->kind == PARTICLE_RING;
    float shrink = ring ? 0.8F * (1 - ease_out(spent)) : spent * spent;
    canvas_sprite(
        frame->canvas, sprites[particle->kind], 0,
        camera_box(frame->camera, particle->at, particle->size, particle->size),
        (SpriteStyle){.tint = particle->color, .stretch = {-shrink, -shrink}, .fade = ring ? spent : 0});
}

void particles_draw(const Particles *particles, const Frame *frame, bool words) {
    for (const Particle *particle = particles->all; particle < particles->all + PARTICLES_MAX; particle++) {
        if (particle->age >= particle->life || (particle->kind == PARTICLE_WORDS) != words) continue;
        if (words)
            draw_words(particle, frame, particle->age / particle->life);
        else if (!frame->options.reduced_motion)
            draw_mote(particle, frame, particle->age / particle->life);
    }
}
