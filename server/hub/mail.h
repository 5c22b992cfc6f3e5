/* The server's part in a party race's mail: sealing each page on time, and getting it to everyone. Under
 * other rules these do nothing. */
#pragma once

#include "server/hub/state.h"

/* Seals every page that the race clock has made due, with whatever is known of each racer. */
void mail_seal_due_pages(Race *race);
/* Sends the pages that the player has yet to acknowledge. */
void mail_send(Hub *hub, Player *player, const Race *race);
