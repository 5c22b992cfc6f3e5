/* What the network tests have in common: waiting, judging, and a plain level to race on. */
#pragma once

#include "tests/network/net.h"
#include "tests/unit/check.h"

/* Runs until `condition` holds, and fails the test if that takes over `seconds`. */
#define RUN_UNTIL(net, condition, seconds)                                                                   \
    for (uint64_t limit_us = (net)->now_us + (uint64_t)(seconds)*SECOND; !(condition); net_run(net, 5 * MS)) \
        if ((net)->now_us > limit_us) fail_msg("still not so after %d s: %s", (int)(seconds), #condition)

/* The tick of its own World, or 0. */
uint32_t client_tick(const Client *client);
/* What `inputs` give on the client's level with no network at all. */
Outcome client_offline(const Client *client, const Tape *inputs);
/* Fails the test unless its result is what its inputs give offline, with no correction. */
void assert_fair_result(const Client *client);

/* A server with a flat run level, on which holding right takes 18 ticks a column. */
Net *corridor_net(int columns, HubSettings settings);
/* The default settings, with races that wait for this many. */
HubSettings settings_for(int players);
/* A player who holds right from the start. */
Client *join_runner(Net *net, const char *name, Faults faults);
/* The same, but one who is in its room by now and never readies up by itself. */
Client *join_waiter(Net *net, const char *name, Faults faults);
/* The same, with protocol 1. */
Client *join_old_waiter(Net *net, const char *name);
/* A request about its room's race as it knows that, with half a second for the answer. */
void client_ask(Client *client, Request request);
/* Readies every client that is still there, and runs until the first has the results. */
void race_once(Net *net);
/* Whether the client has been sent a line of chat, or a notice, that contains `text`. */
bool client_has_read(const Client *client, const char *text);
