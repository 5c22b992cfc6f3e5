#include "client/play/own_hub.h"

#include <sodium.h>

#include "client/platform/venue.h"
#include "client/play/level_shelf.h"
#include "protocol/link/loopback.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/language.h"
#include "shared/os/process.h"

struct OwnHub {
    Venue *venue;
    Hub *hub;
    Loopback loopback;
    int port;
};

static const HubSettings QUICK_RACE = {
    .name = N_("Quick race"),
    .uploads = true,
    .max_players = VENUE_PLAYERS_MAX,
    .room_size = 16,
    .min_players = 1,
    .grace_seconds = 5,
    .ready_wait_seconds = 20,
    .room = {.level = {.source = SOURCE_RANDOM, .mode = MODE_CLIMB, .length = LENGTH_NORMAL},
             .rules = RULES_PARTY,
             .bots = 5,
             .bot_skill = SKILL_NORMAL},
};

/* One that cannot be read is left out here, and named under Solo. */
static void offer_levels(Hub *hub) {
    LevelShelf *shelf = NEW(LevelShelf);
    Path installed = process_asset_path("levels");
    level_shelf_add_folder(shelf, installed.text, &(Error){0});
    Stage *stages[CATALOG_MAX];
    int count = level_shelf_load_raceable(shelf, stages);
    hub_set_levels(hub, stages, count);
    for (int i = 0; i < count; i++) stage_release(stages[i]);
    level_shelf_free(shelf);
    free(shelf);
}

OwnHub *own_hub_open(const char *data, Error *error) {
    Venue *venue = venue_open(data, error);
    if (!venue) return NULL;
    HubServices services = venue_services(venue);
    uint64_t seed;
    randombytes_buf(&seed, sizeof seed);
    HubSettings settings = QUICK_RACE;
    TEXT_COPY(settings.name, _(QUICK_RACE.name));
    OwnHub *own = NEW(OwnHub);
    *own = (OwnHub){
        .venue = venue, .hub = hub_create(&settings, &services, seed), .loopback = loopback_create()};
    offer_levels(own->hub);
    own->port = venue_attach(venue, own->hub, own->loopback.server);
    return own;
}

void own_hub_close(OwnHub *own) {
    if (!own) return;
    hub_receive(own->hub, own->loopback.server); /* The players' goodbyes. */
    hub_stop(own->hub);
    venue_close(own->venue);
    hub_destroy(own->hub);
    transport_destroy(own->loopback.client);
    transport_destroy(own->loopback.server);
    free(own);
}

void own_hub_update(OwnHub *own, uint64_t now_us) {
    venue_update(own->venue, now_us);
}

Transport *own_hub_transport(const OwnHub *own) {
    return own->loopback.client;
}

int own_hub_port(const OwnHub *own) {
    return own->port;
}
