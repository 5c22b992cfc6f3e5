#include "server/hub/stages.h"

#include <string.h>

#include "protocol/upload.h"
#include "server/hub/needs.h"
#include "server/hub/player.h"
#include "server/hub/room.h"
#include "server/hub/uploads.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/level/generate/generate.h"

static void add_entry(Catalog *catalog, Protocol protocol, const Stage *stage) {
    if (catalog->count == CATALOG_MAX || needs_stage_protocol(stage) > protocol) return;
    CatalogEntry *entry = &catalog->levels[catalog->count++];
    *entry = (CatalogEntry){.mode = stage->level->mode,
                            .hash = stage->hash,
                            .uploaded = stage->uploaded,
                            .rules_version = stage->rules_version};
    TEXT_COPY(entry->name, stage->origin.name);
}

/* Replaces the documents, by protocol. */
static void write_catalogs(const Hub *hub, const Upload uploads[], int upload_count, Document *documents[]) {
    Catalog *catalog = NEW(Catalog);
    catalog->takes_uploads = hub->settings.uploads;
    for (Protocol protocol = PROTOCOL_VERSION_OLDEST; protocol <= PROTOCOL_VERSION; protocol++) {
        catalog->count = 0;
        for (int i = 0; i < upload_count; i++) add_entry(catalog, protocol, uploads[i].stage);
        for (int i = 0; i < hub->level_count; i++) add_entry(catalog, protocol, hub->levels[i]);
        document_release(documents[protocol]);
        documents[protocol] = document_from_fields(protocol, catalog_serialize, catalog);
    }
    free(catalog);
}

void stages_post_catalog(const Hub *hub, Player *player) {
    Document *own = player->room->catalogs[player->protocol];
    outbox_post(&player->outbox, DOCUMENT_CATALOG, own ? own : hub->catalogs[player->protocol]);
}

void stages_publish_room(const Hub *hub, Room *room) {
    for (size_t i = 0; i < COUNT_OF(room->catalogs); i++) { /* With no uploads, it uses the hub's. */
        document_release(room->catalogs[i]);
        room->catalogs[i] = NULL;
    }
    if (room->upload_count > 0) write_catalogs(hub, room->uploads, room->upload_count, room->catalogs);
    for (int i = 0; i < room->member_count; i++) stages_post_catalog(hub, room->members[i]);
}

void stages_publish(Hub *hub) {
    write_catalogs(hub, NULL, 0, hub->catalogs);
    for (int i = 0; i < hub->room_count; i++) stages_publish_room(hub, hub->rooms[i]);
}

void hub_set_levels(Hub *hub, Stage *const levels[], int count) {
    count = min_i32(count, CATALOG_MAX);
    for (int i = 0; i < count; i++) stage_retain(levels[i]);
    for (int i = 0; i < hub->level_count; i++) stage_release(hub->levels[i]);
    for (int i = 0; i < count; i++) hub->levels[i] = levels[i];
    hub->level_count = count;
    hub->reconfigured = true;
    stages_publish(hub);
}

Stage *stages_find(const Hub *hub, const Room *room, const char *name) {
    for (int i = 0; room && i < room->upload_count; i++)
        if (strcmp(room->uploads[i].stage->origin.name, name) == 0) return room->uploads[i].stage;
    for (int i = 0; i < hub->level_count; i++)
        if (strcmp(hub->levels[i]->origin.name, name) == 0) return hub->levels[i];
    return NULL;
}

static void level_fields(Wire *wire, void *stage) {
    if (stage) stage_write(wire, stage);
}

void stages_post_level(const Hub *hub, Player *player, const char *name) {
    if (player->protocol < PROTOCOL_2) return;
    Stage *stage = stages_find(hub, player->room, name);
    if (stage && stage->packed_level.size > UPLOAD_SIZE_MAX) stage = NULL;
    player_post(player, DOCUMENT_LEVEL, document_from_fields(player->protocol, level_fields, stage));
}

Stage *stages_make(Hub *hub, const Room *room, const RoomSettings *settings) {
    LevelOrigin origin = settings->level;
    Stage *hand_made = origin.source == SOURCE_FILE ? stages_find(hub, room, origin.name) : NULL;
    if (hand_made) return stage_with_rules(hand_made, settings->rules);

    origin.name[0] = '\0';
    if (origin.source == SOURCE_DAILY) {
        origin = origin_daily(origin.mode, hub->now.unix_time);
        origin.generator = settings->level.generator;
    } else if (origin.source != SOURCE_SEED) { /* Also for a file that a reload has taken away. */
        origin.source = SOURCE_RANDOM;
        origin.seed = rng_below(&hub->rng, RANDOM_SEEDS);
    }
    return stage_create(level_generate_from(&origin), &origin, settings->rules, TIME_LIMIT_USUAL);
}
