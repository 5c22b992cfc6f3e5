/* Where the profile lives. Its files are read and written through shared/os/file.h, and last once written. */
#pragma once

#include "shared/os/file.h"

/* The profile's folder when none is named, made if need be. */
bool storage_usual_folder(Path *folder, Error *error);

/* These three are for a platform that hides the profile. This one hands the player a copy of a file. */
void storage_export(const char *path);
/* Asks the player for a file, and returns at once. */
void storage_ask_import(void);
/* True, once, when they have given one, which replaces the contents of `out`. It is untrusted. */
bool storage_take_import(Buffer *out);
