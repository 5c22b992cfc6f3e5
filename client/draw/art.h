/* Every sprite by name: drawn from our SVG sheets, unless a skin has replaced it. Needs no window. */
#pragma once

#include <SDL.h>

#include "shared/os/file.h"

enum { SPRITE_FRAMES_MAX = 32 };

typedef struct Art Art;

/* The sheets in a folder. Each list ends with NULL, and is borrowed only until the art is open. */
typedef struct {
    Path folder;
    /* The last holds poses, each of which is drawn once with the parts of each actor, as "ACTOR_POSE". */
    const char *const *sheets;
    const char *const *actors; /* The parts of each are in characters/ACTOR.svg. */
} ArtFiles;

Art *art_open(ArtFiles files, Error *error);
void art_close(Art *art); /* Accepts NULL. */

/* In order of name; NULL past the last. */
const char *art_name(const Art *art, int index);
/* 0 for an unknown name. */
int art_frame_count(const Art *art, const char *name);
/* "VARIANT_NAME" if there is such a sprite, otherwise `name`; also where a skin has replaced only that. */
const char *art_variant(const Art *art, const char *variant, const char *name);
/* The size at which the sprite was designed. Here and below, the name and the frame must exist. */
SDL_Point art_design_size(const Art *art, const char *name, int frame);
/* The caller frees the result. NULL if it is too large to make. */
SDL_Surface *art_rasterise(const Art *art, const char *name, int frame, int width, int height);
/* Takes over the surfaces, which are in the format of pixels.h. A NULL among them keeps our own frame. */
void art_replace(Art *art, const char *name, SDL_Surface *const frames[], int count);
