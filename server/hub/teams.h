/* What tells a room's racers apart, or puts them together: a colour each, and teams. */
#pragma once

#include "server/hub/state.h"

/* How many wear each colour and character, and are in each team. */
typedef struct {
    int colors[1 + ENTRANT_COLORS], teams[1 + TEAMS_MAX], characters[ENTRANT_CHARACTERS];
} Wardrobe;

/* Of the members, and of those whose seats are kept. */
Wardrobe teams_count(const Room *room);
/* Gives a house bot the least worn of each, and counts it. */
void teams_dress_bot(const Room *room, Wardrobe *worn, Entrant *bot);
/* For a player who is about to enter. One who has raced here gets back what they had, if it is free. */
void teams_admit(const Room *room, Player *player);

/* Deals the members out anew if the settings ask for another number of teams. Not during a race. */
void teams_update(Room *room);
/* A player moves themselves, or the host anyone. Both arguments are untrusted. */
void teams_move(Hub *hub, const Player *asker, const PlayerKey *key, unsigned team);
