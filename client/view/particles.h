/* Short-lived decoration that flies about in the level. */
#pragma once

#include "client/view/frame.h"
#include "shared/base/rng.h"

enum { PARTICLES_MAX = 256 };

typedef enum { PARTICLE_PUFF, PARTICLE_SPARK, PARTICLE_RING, PARTICLE_WORDS } ParticleKind;

/* In units of the level and seconds. */
typedef struct {
    ParticleKind kind;
    Spot at;
    Vec velocity;
    float gravity, size, life, age;
    Color color;
    char words[24];
} Particle;

/* Starts as {0}. */
typedef struct {
    Particle all[PARTICLES_MAX];
    int next;
    Rng rng;
} Particles;

/* Takes the place of the oldest. Words also end any others that they would lie on. */
void particles_add(Particles *particles, Particle particle);
/* Adds `count` like `model`, each in its own direction at up to `speed` across and up. */
void particles_burst(Particles *particles, Particle model, int count, Vec speed);
void particles_update(Particles *particles, float seconds);
/* Words are drawn apart, in front of everything. */
void particles_draw(const Particles *particles, const Frame *frame, bool words);
