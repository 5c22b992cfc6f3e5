/* A browser may reload the game at any time, and the player should then land where they were. */
#pragma once

#include "client/net/address.h"

/* The player is in that room now. The password may be empty, and is kept only as long as the tab. */
void bookmark_place(const Address *address, const char *password);
