#include "tests/unit/app/view/rig.h"

#include <stdio.h>

#include "client/draw/pixels.h"
#include "client/view/cast.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

Easel easel_open(int width, int height) {
    Easel easel = {.surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
    easel.renderer = SDL_CreateSoftwareRenderer(easel.surface);
    Error error;
    easel.canvas = canvas_create(easel.renderer, cast_and_scenery(), &error);
    if (easel.canvas) return easel;
    fprintf(stderr, "%s\n", error.text);
    exit(EXIT_FAILURE);
}

void easel_close(Easel *easel) {
    canvas_destroy(easel->canvas);
    SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->surface);
}

uint32_t easel_pixel(const Easel *easel, int x, int y) {
    SDL_RenderFlush(easel->renderer);
    return pixels_row(easel->surface, y)[x] & 0xFFFFFF;
}

Digest easel_digest(const Easel *easel) {
    SDL_RenderFlush(easel->renderer);
    return digest_of(
        (Bytes){easel->surface->pixels, (size_t)easel->surface->pitch * (size_t)easel->surface->h});
}

BotRace *bot_race_create(Level *level, int racers, int ghosts) {
    static const char *const names[] = {"Robin",   "一二三四五六七八九十跳跳兔子跑得快天天向上好好学",
                                        "Juniper", "Константинопольский Заяц",
                                        "Mo",      "WWWWWWWWWWWWWWWWWWWWWWWW",
                                        "Zoë"};
    BotRace *race = NEW(BotRace);
    race->stage = stage_create(level, &(LevelOrigin){.mode = level->mode, .length = LENGTH_NORMAL, .seed = 1},
                               RULES_RACE, TIME_LIMIT_USUAL);
    race->count = racers + ghosts;
    race->ghosts = ghosts;
    race->clock = -COUNTDOWN_TICKS;
    for (int i = 0; i < race->count; i++) {
        Runner *runner = &race->runners[i];
        runner->entrant.character = (uint8_t)i;
        TEXT_COPY(runner->entrant.name, names[(size_t)i % COUNT_OF(names)]);
        runner->actor = actor_of(world_start(level, RULES_RACE));
        runner->pilot = pilot_create(level, (Skill)((i + 1) % SKILL_COUNT), (uint64_t)i);
    }
    return race;
}

void bot_race_destroy(BotRace *race) {
    for (int i = 0; i < race->count; i++) {
        pilot_destroy(race->runners[i].pilot);
        trail_free(&race->runners[i].trail);
    }
    stage_release(race->stage);
    free(race);
}

const Scene *bot_race_advance(BotRace *race, int ticks) {
    const Level *level = race->stage->level;
    for (int tick = 0; tick < ticks; tick++) {
        if (++race->clock <= 0) continue;
        for (Runner *runner = race->runners; runner < race->runners + race->count; runner++)
            actor_step(&runner->actor, level, pilot_steer(runner->pilot, &runner->actor.world),
                       &runner->trail);
    }
    return bot_race_scene(race, 0);
}

const Scene *bot_race_scene(BotRace *race, int player) {
    const Level *level = race->stage->level;
    Scene *scene = &race->scene;
    *scene = (Scene){.stage = race->stage, .clock = race->clock, .racer_count = race->count};
    for (int i = 0; i < race->count; i++) {
        Runner *runner = &race->runners[i];
        scene->racers[i] = actor_show(&runner->actor, level, race->clock, &runner->entrant, &runner->trail);
        scene->racers[i].is_you = i == player;
        scene->racers[i].is_ghost = i >= race->count - race->ghosts;
    }
    actor_focus(&race->runners[player].actor, race->clock, player, scene);
    scene_rank(scene);
    return scene;
}
