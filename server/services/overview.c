#include "server/services/overview.h"

#include "shared/base/memory.h"
#include "shared/base/text.h"

/* The level being raced, or between races the choice for the next. */
static void describe_level(RoomOverview *copy, const HubRoom *room) {
    bool staged = room->stage && room->phase != PHASE_LOBBY;
    const LevelOrigin *origin = staged ? &room->stage->origin : &room->settings.level;
    copy->mode = origin->mode;
    copy->rules = staged ? room->stage->rules : room->settings.rules;
    copy->level = !staged && origin->source == SOURCE_RANDOM  ? (LevelTitle){"Random level"}
                  : !staged && origin->source == SOURCE_DAILY ? (LevelTitle){"Daily level"}
                                                              : origin_title(origin);
}

/* Room for one more: an array is full whenever its count is a power of two. */
static void *grow(void *items, int count, size_t size) {
    return count & (count - 1) ? items : memory_resize(items, count ? 2 * (size_t)count : 1, size);
}

static void add_room(void *context, const HubRoom *room) {
    Overview *overview = context;
    RoomOverview copy = {.number = room->number,
                         .phase = room->phase,
                         .clock = room->phase == PHASE_RACING ? (uint32_t)max_i32(room->clock, 0) : 0,
                         .players = room->players,
                         .capacity = room->capacity,
                         .bots = room->settings.bots,
                         .cup_races = room->settings.cup_races};
    if (room->name) TEXT_COPY(copy.name, room->name);
    describe_level(&copy, room);
    overview->rooms = grow(overview->rooms, overview->room_count, sizeof copy);
    overview->rooms[overview->room_count++] = copy;
}

static void add_player(void *context, const HubPlayer *player) {
    Overview *overview = context;
    overview->players = grow(overview->players, overview->player_count, sizeof *overview->players);
    overview->players[overview->player_count++] =
        (PlayerOverview){player->id, *player->entrant, player->from, player->room_number, player->racing};
}

Overview overview_take(const Hub *hub, const Ticker *ticker, const UdpListener *udp, const Store *store) {
    Overview overview = {.status = hub_status(hub),
                         .endpoint = udp_endpoint(udp),
                         .hub = hub_counters(hub),
                         .ticks = ticker_counters(ticker),
                         .network = udp_counters(udp),
                         .store = store_counters(store)};
    hub_visit_rooms(hub, add_room, &overview);
    hub_visit_players(hub, add_player, &overview);
    return overview;
}

void overview_free(Overview *overview) {
    free(overview->rooms);
    free(overview->players);
    *overview = (Overview){0};
}
