#include "server/hub/stages.h"

#include <string.h>

#include "server/hub/room.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/level/generate/generate.h"

void hub_set_levels(Hub *hub, Stage *const levels[], int count) {
    Catalog *catalog = NEW(Catalog);
    catalog->count = min_i32(count, CATALOG_MAX);
    for (int i = 0; i < catalog->count; i++) stage_retain(levels[i]);
    for (int i = 0; i < hub->level_count; i++) stage_release(hub->levels[i]);
    hub->reconfigured = true;
    hub->level_count = catalog->count;
    for (int i = 0; i < catalog->count; i++) {
        hub->levels[i] = levels[i];
        catalog->levels[i] = (CatalogEntry){.mode = levels[i]->level->mode, .hash = levels[i]->hash};
        TEXT_COPY(catalog->levels[i].name, levels[i]->origin.name);
    }
    for (Protocol protocol = PROTOCOL_VERSION_OLDEST; protocol <= PROTOCOL_VERSION; protocol++) {
        document_release(hub->catalogs[protocol]);
        hub->catalogs[protocol] = document_from_fields(protocol, catalog_serialize, catalog);
    }
    free(catalog);
    for (int i = 0; i < hub->player_count; i++) {
        Player *player = hub->players[i];
        if (player->room) outbox_post(&player->outbox, DOCUMENT_CATALOG, hub->catalogs[player->protocol]);
    }
}

Stage *stages_find(const Hub *hub, const char *name) {
    for (int i = 0; i < hub->level_count; i++)
        if (strcmp(hub->levels[i]->origin.name, name) == 0) return hub->levels[i];
    return NULL;
}

Stage *stages_make(Hub *hub, const RoomSettings *settings) {
    LevelOrigin origin = settings->level;
    Stage *hand_made = origin.source == SOURCE_FILE ? stages_find(hub, origin.name) : NULL;
    if (hand_made) return stage_with_rules(hand_made, settings->rules);

    origin.name[0] = '\0';
    if (origin.source == SOURCE_DAILY) {
        origin = origin_daily(origin.mode, hub->now.unix_time);
    } else if (origin.source != SOURCE_SEED) { /* Also for a file that a reload has taken away. */
        origin.source = SOURCE_RANDOM;
        origin.seed = rng_below(&hub->rng, RANDOM_SEEDS);
    }
    return stage_create(level_generate(origin.mode, origin.length, origin.seed), &origin, settings->rules,
                        TIME_LIMIT_USUAL);
}
