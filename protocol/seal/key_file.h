/* The file that holds a player's or a server's secret key. */
#pragma once

#include "protocol/identity.h"

/* Reads it, or on first use makes one that only its owner can read. A damaged file is reported, never
 * replaced. */
bool key_file_load(const char *path, Identity *identity, Error *error);
