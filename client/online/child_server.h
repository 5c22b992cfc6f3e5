/* A hoprace-server that the game starts for itself. The game holds its standard input open, so it stops even
 * when the game is killed. */
#pragma once

#include <stddef.h>

#include "shared/base/error.h"

typedef struct ChildServer ChildServer;

typedef enum { CHILD_STARTING, CHILD_LISTENING, CHILD_STOPPED } ChildState;
typedef enum { ROUTER_UNTOUCHED, ROUTER_OPENED, ROUTER_FAILED } RouterState;

typedef struct {
    ChildState state;
    int port;    /* Once it is listening. */
    Error error; /* Once it has stopped: why. */
    RouterState router;
    char router_text[sizeof(Error)]; /* The address from outside, or what to do about the failure. */
} ChildStatus;

/* `flags` is NULL-ended. The password, which may be empty, goes by the environment, where other users cannot
 * read it. A failure to start shows in the status. */
ChildServer *child_server_start(const char *program, const char *const flags[], const char *password);
/* Asks it to stop and waits until it has. Accepts NULL. */
void child_server_stop(ChildServer *child);

/* Reads what it has printed, without waiting. Call it every frame, or its output backs up. */
const ChildStatus *child_server_poll(ChildServer *child);

/* This machine's IPv4 address on its local network, or loopback if it has none. */
void local_network_address(char *out, size_t size);
