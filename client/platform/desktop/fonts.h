/* The installed fonts, best first, opened as characters need them. Sizes are in pixels. */
#pragma once

#include <SDL_ttf.h>

#include "client/draw/lettering.h"

/* The first face that has the character, or the very first, whose box then stands in for it. */
int fonts_face_for(const Fonts *fonts, int32_t character);
bool fonts_face_has(const Fonts *fonts, int face, int32_t character);
/* Many scripts have no bold face. */
bool fonts_face_is_light(const Fonts *fonts, int face);
/* Valid until the next call. NULL if the face's file has become unreadable. */
TTF_Font *fonts_get(Fonts *fonts, int face, int size);
