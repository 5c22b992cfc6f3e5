/* A server that the player runs for friends, for as long as they stay in it. */
#pragma once

#include "shared/base/error.h"

#define EVERY_ADDRESS "0.0.0.0"

typedef struct Hosting Hosting;

/* Borrowed for hosting_start() only. */
typedef struct {
    const char *name, *password; /* The password may be empty. */
    const char *data;            /* The folder of its records. */
    const char *levels;          /* A folder of more levels to offer, which need not exist. */
    const char *ip;
    int port; /* 0 picks one. */
    bool upnp;
} HostingPlan;

typedef enum { HOSTING_STARTING, HOSTING_LISTENING, HOSTING_STOPPED } HostingState;
typedef enum { ROUTER_UNTOUCHED, ROUTER_OPENED, ROUTER_FAILED } RouterState;

typedef struct {
    HostingState state;
    int port;    /* Once it is listening. */
    Error error; /* Once it has stopped: why. */
    RouterState router;
    char router_text[sizeof(Error)]; /* The address from outside, or what to do about the failure. */
    char link[sizeof(Error)]; /* For browsers: as the local network reaches it, or else as the router says. */
    bool link_is_outside;
    Error web_problem; /* Why the router has not opened the link's port, or empty. */
} HostingStatus;

/* A failure to start shows in the status. */
Hosting *hosting_start(const HostingPlan *plan);
/* Asks it to stop and waits until it has. Accepts NULL. */
void hosting_stop(Hosting *hosting);
/* Never waits. Call it every frame. The result lasts as long as `hosting`. */
const HostingStatus *hosting_poll(Hosting *hosting);
