/* Players with names of every length, who fill a room from a thread of their own. Each says hello, and most
 * vote for level 2.
 */
#pragma once

#include "client/net/address.h"
#include "tests/unit/app/screens/long_words.h"

typedef struct Crowd Crowd;

/* Up to 15, who come in order. */
Crowd *crowd_arrive(const Address *address, int count);
void crowd_leave(Crowd *crowd);
