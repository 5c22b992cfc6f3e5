#include "client/platform/search.h"

#include "client/net/lookup.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

enum { ASK_PERIOD_US = 1000000, NEARBY_ANSWER_MS = 3 };

struct ServerList {
    Finder *finder;
    Lookup *target;
    uint64_t ask_at_us;
};

ServerList *server_list_create(const char *discover, Error *error) {
    Address address;
    if (!address_parse(discover ? discover : LAN_BROADCAST, &address, error)) return NULL;
    Finder *finder = finder_create(error);
    if (!finder) return NULL;
    ServerList *list = NEW(ServerList);
    *list = (ServerList){.finder = finder, .target = lookup_start(uv_default_loop(), &address)};
    return list;
}

void server_list_destroy(ServerList *list) {
    if (!list) return;
    lookup_destroy(list->target);
    finder_destroy(list->finder);
    free(list);
}

int server_list_update(ServerList *list) {
    Endpoint target;
    uv_run(uv_default_loop(), UV_RUN_NOWAIT);
    if (process_now_us() >= list->ask_at_us &&
        lookup_result(list->target, &target, &(Error){0}) == LOOKUP_FOUND) {
        list->ask_at_us = process_now_us() + ASK_PERIOD_US;
        finder_ask(list->finder, target, process_now_us());
        /* Read a frame later, the quickest answer would seem to take a whole frame. */
        finder_wait(list->finder, NEARBY_ANSWER_MS);
    }
    finder_receive(list->finder, process_now_us());
    int count = 0;
    while (finder_server(list->finder, count)) count++;
    return count;
}

const FoundServer *server_list_at(const ServerList *list, int index) {
    return finder_server(list->finder, index);
}
