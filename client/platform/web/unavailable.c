/* What a page cannot do, having no socket of its own. platform_abilities() keeps the screens from asking. */
#include "client/platform/hosting.h"
#include "client/platform/search.h"

struct Hosting {
    HostingStatus status;
};

Hosting *hosting_start(const HostingPlan *plan) {
    (void)plan;
    static Hosting refused = {{.state = HOSTING_STOPPED, .error = {"a browser cannot host a game"}}};
    return &refused;
}

void hosting_stop(Hosting *hosting) {
    (void)hosting;
}

const HostingStatus *hosting_poll(Hosting *hosting) {
    return &hosting->status;
}

ServerList *server_list_create(const char *discover, Error *error) {
    (void)discover;
    error_set(error, "a browser cannot look for servers");
    return NULL;
}

void server_list_destroy(ServerList *list) {
    (void)list;
}

int server_list_update(ServerList *list) {
    (void)list;
    return 0;
}

const FoundServer *server_list_at(const ServerList *list, int index) {
    (void)list;
    (void)index;
    return NULL;
}
