/* Skins: libGDX atlases whose regions replace our sprites by name. */
#pragma once

#include "client/draw/canvas.h"

/* Gets one line about something that a skin lacks or that could not be used. */
typedef void SkinWarning(void *context, const char *line);

/* Fails only if the atlas itself cannot be read. Any other trouble goes to `warn`, and our own art fills in.
 */
bool skin_load(Canvas *canvas, const char *atlas_path, SkinWarning *warn, void *context, Error *error);
/* Writes the built-in art as hoprace.atlas and its pages, making `folder` if need be. Never replaces a file,
 * and needs no window. */
bool skin_export(ArtFiles files, const char *folder, Error *error);
