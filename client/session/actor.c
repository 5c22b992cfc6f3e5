#include "client/session/actor.h"

#include <math.h>

/* Rush doubles every fourth tick, so each tick shows a quarter of the extra step. */
static const float RUSH_SHARE = 0.25F, TURBO_SHARE = 0.5F;

static float peak_of(const World *world, const Level *level) {
    return level->mode == MODE_CLIMB ? fixed_to_units(world->climb.peak) : 0;
}

Actor actor_of(World world) {
    return (Actor){
        .world = world, .before = spot_of(world.at), .after = spot_of(world.at), .peak_before = NAN};
}

Actor actor_with_mail(World world, const Mail *mail) {
    Actor actor = actor_of(world);
    actor.mail = mail->seat_count ? mail : NULL;
    return actor;
}

void actor_step(Actor *actor, const Level *level, Input input, Trail *trail) {
    World *world = &actor->world;
    if (world_is_over(world)) return;
    Point previous = world->at;
    Step step =
        actor->mail ? mail_step_world(actor->mail, world, level, input) : world_step(world, level, input);
    actor->events |= step.events;
    if (trail) trail_note(trail, world->tick, world->furthest);
    if (trail && world_is_over(world)) trail_end(trail, outcome_of(world).finish_tick);

    bool moving = world->status == STATUS_RUNNING && !(step.events & EVENT_RESPAWN);
    float held_back = actor->steps_held_back + (step.doubled ? 1.0F : 0.0F) -
                      (party_has_turbo(world) ? TURBO_SHARE : RUSH_SHARE);
    actor->steps_held_back = moving ? fminf(fmaxf(held_back, 0), 1) : 0;
    actor->before = step.events & EVENT_RESPAWN ? spot_of(world->at) : actor->after;
    actor->after = spot_between(level, spot_of(world->at), spot_of(step.doubled ? step.halfway : previous),
                                actor->steps_held_back);
    /* The camera follows the height that is drawn, so that it moves as evenly as the player. */
    float drawn_peak =
        step.events & EVENT_RESPAWN || isnan(actor->peak_before) ? peak_of(world, level) : actor->peak_before;
    actor->peak_before = fminf(fmaxf(drawn_peak, actor->before.y), peak_of(world, level));
}

static double clamp_to_last_step(const Actor *actor, double tick) {
    return fmax(fmin(tick, actor->world.tick), fmax((double)actor->world.tick - 1, 0));
}

static Spot spot_at(const Actor *actor, const Level *level, double tick) {
    return spot_between(level, actor->before, actor->after,
                        (float)(clamp_to_last_step(actor, tick) - actor->world.tick + 1));
}

SceneRacer actor_show(const Actor *actor, const Level *level, double tick, const Entrant *entrant,
                      const Trail *trail) {
    const World *world = &actor->world;
    uint32_t finish_tick = outcome_of(world).finish_tick;
    return (SceneRacer){
        .entrant = entrant,
        .at = spot_at(actor, level, tick),
        .pose = pose_of(world),
        .facing_right = world->facing_right,
        .rushing = world->rush > 0,
        .aura = party_aura(world),
        .seat = world->party.seat,
        .progress = finish_tick ? 1 : (float)level_progress(level, world->at) / (float)level->distance,
        .finish_tick = finish_tick,
        .trail = trail};
}

void actor_focus(Actor *actor, double tick, int focus, Scene *scene) {
    const Level *level = scene->stage->level;
    scene->focus = focus;
    scene->world = &actor->world;
    scene->mail = actor->mail;
    scene->tick = clamp_to_last_step(actor, tick);
    scene->peak = peak_of(&actor->world, level);
    if (!isnan(actor->peak_before))
        scene->peak = fminf(fmaxf(actor->peak_before, spot_at(actor, level, tick).y), scene->peak);
    scene->events = actor->events;
    actor->events = 0;
}
