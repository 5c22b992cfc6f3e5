/* A canvas in memory and a race of bots, for the view's tests and the frame benchmark. */
#pragma once

#include "client/session/actor.h"
#include "client/view/race_view.h"
#include "shared/pilot/pilot.h"

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas *canvas;
} Easel;

/* On SDL's software renderer. Ends the program if the art or the fonts are missing. */
Easel easel_open(int width, int height);
void easel_close(Easel *easel);
/* 0xRRGGBB of what has been drawn so far. */
uint32_t easel_pixel(const Easel *easel, int x, int y);
/* A digest of every pixel. */
Digest easel_digest(const Easel *easel);

typedef struct {
    Entrant entrant;
    Actor actor;
    Trail trail;
    Pilot *pilot;
} Runner;

typedef struct {
    Stage *stage;
    Runner runners[SCENE_RACERS_MAX];
    int count, ghosts; /* The last of the runners are the ghosts. */
    int clock;
    Scene scene;
} BotRace;

/* Takes over `level`, and starts in the countdown with the first runner as the player. Free the result with
 * bot_race_destroy(). */
BotRace *bot_race_create(Level *level, int racers, int ghosts);
void bot_race_destroy(BotRace *race);
/* Steps `ticks` on and returns the ranked scene. */
const Scene *bot_race_advance(BotRace *race, int ticks);
/* The same moment as `player` sees it. It replaces the last scene. */
const Scene *bot_race_scene(BotRace *race, int player);
