/* The live list of servers that answer on the local network. */
#pragma once

#include "client/net/finder.h"

typedef struct ServerList ServerList;

/* `discover` is the address to ask, or NULL for the whole local network. NULL if there is no socket. */
ServerList *server_list_create(const char *discover, Error *error);
void server_list_destroy(ServerList *list); /* Accepts NULL. */

/* Asks again about once a second, and reads the answers. Returns how many servers there are. */
int server_list_update(ServerList *list);
const FoundServer *server_list_at(const ServerList *list, int index);
