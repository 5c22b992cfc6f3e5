/* Who is in a room, and what they are told of it. */
#pragma once

#include "server/hub/state.h"

/* `name` is NULL for a private room, which gets a code. */
Room *room_open(Hub *hub, const char *name);
void room_close(Hub *hub, Room *room);
/* In any letter case; NULL if there is none. */
Room *room_find(const Hub *hub, const char *name);
/* Gives the room a race number that no recent one has had. */
void room_next_race_number(Hub *hub, Room *room);

void room_enter_phase(Room *room, Phase phase);

/* Counts the places kept for racers who are cut off, other than `key`'s. */
bool room_has_space(Room *room, const PlayerKey *key);
bool room_has_removed(const Room *room, const PlayerKey *key);
/* NULL if the holder of `key` is not here. */
Player *room_member(const Room *room, const PlayerKey *key);

/* There must be space. The player gets back any seat that it has here. */
void room_add(Hub *hub, Room *room, Player *player);
/* Puts `player` where `old` is, leaving `old` in no room. */
void room_substitute(Hub *hub, Player *old, Player *player);
/* Unless it goes `for_good`, its seat, its results and the room itself wait for it. */
void room_remove(Hub *hub, Player *player, bool for_good);
/* Shows the player under its `chosen_name`, made unique, from now on. */
void room_rename(Hub *hub, Player *player);
/* Gives up the player's seat, if it has one. */
void room_quit_race(Player *player);

/* Whoever has a seat in the race is sent its results on coming back, until they have moved on. */
void room_owe_results(Room *room);
void room_settle_results(Room *room, const PlayerKey *key);

/* How many house bots fit beside `players`, and who each is. */
int room_bot_count(const Room *room, int players);
void room_bots(const Room *room, Entrant bots[], int count);

/* Writes the document once for each protocol that a member speaks. */
void room_post_fields(const Room *room, DocumentKind kind, WireFields *fields, void *record);
void room_post(const Room *room, DocumentKind kind, Document *document);
/* Posts the RoomView if it has changed, but not too often. */
void room_publish(Hub *hub, Room *room);
