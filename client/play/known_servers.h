/* The key that each server had when the player last trusted it: a file in the profile. */
#pragma once

#include "client/net/address.h"

/* False if the server has none on record. A damaged entry gives a key that no server has. */
bool known_server_find(const char *profile, const Address *server, Digest *key);
/* NULL forgets its key. */
bool known_server_save(const char *profile, const Address *server, const Digest *key, Error *error);
