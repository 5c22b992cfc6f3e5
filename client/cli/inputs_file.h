/* Reads a file of inputs. */
#pragma once

#include "shared/world/tape.h"

/* The caller frees `tape` either way. */
bool inputs_file_load(const char *path, Tape *tape, Error *error);
