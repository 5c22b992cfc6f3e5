/* A World that is stepped here, with what it takes to draw it smoothly at any refresh rate. */
#pragma once

#include "client/session/scene.h"

/* Flat like its World: copying it saves it. */
typedef struct {
    World world;
    const Mail *mail;      /* Borrowed; NULL outside party rules. */
    Spot before, after;    /* Where it is drawn at the start and at the end of the last tick. */
    float peak_before;     /* The highest that it was drawn before that tick; NAN until its first step. */
    float steps_held_back; /* Rush's extra steps are shown a quarter at a time. */
    unsigned events;       /* Since the last actor_focus(). */
} Actor;

Actor actor_of(World world);
/* The same in a race with rivals, whose `mail` it borrows. Step it only within mail_horizon(). */
Actor actor_with_mail(World world, const Mail *mail);
/* Notes its progress in `trail`, unless that is NULL. */
void actor_step(Actor *actor, const Level *level, Input input, Trail *trail);
/* How it looks at `tick`, which is clamped to its last step. Borrows `entrant` and `trail`. */
SceneRacer actor_show(const Actor *actor, const Level *level, double tick, const Entrant *entrant,
                      const Trail *trail);
/* Makes it the focus, as racer number `focus`, of a scene whose stage is set, and hands over its events. */
void actor_focus(Actor *actor, double tick, int focus, Scene *scene);
