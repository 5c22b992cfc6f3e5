#include "client/play/level_shelf.h"

#include <sodium.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/formats/level_file.h"
#include "shared/level/generate/generate.h"
#include "shared/os/process.h"
#include "shared/race/standings.h"

typedef struct {
    LevelShelf *shelf;
    const char *folder;
    Error *warning;
    bool failed;
} ShelfScan;

int catalog_find(const Catalog *catalog, const char *name) {
    for (int i = 0; i < catalog->count; i++)
        if (strcmp(catalog->levels[i].name, name) == 0) return i;
    return -1;
}

static void add_file(void *context, const char *name) {
    ShelfScan *scan = context;
    Catalog *catalog = &scan->shelf->catalog;
    if (!level_is_file_name(name) || catalog->count == CATALOG_MAX) return;
    Path path = path_join(scan->folder, name);
    Error error;
    Level *level = level_load(path.text, &error);
    if (!level) {
        if (!scan->failed) *scan->warning = error;
        scan->failed = true;
        return;
    }
    LevelOrigin origin = origin_of_file(level->mode, path.text);
    level_destroy(level);
    int index = catalog_find(catalog, origin.name);
    if (index < 0) index = catalog->count++;
    catalog->levels[index].mode = origin.mode;
    TEXT_COPY(catalog->levels[index].name, origin.name);
    free(scan->shelf->paths[index]);
    scan->shelf->paths[index] = memory_copy_text(path.text);
}

bool level_shelf_add_folder(LevelShelf *shelf, const char *folder, Error *warning) {
    ShelfScan scan = {shelf, folder, warning, false};
    return !file_exists(folder) || (folder_list(folder, add_file, &scan, warning) && !scan.failed);
}

void level_shelf_free(LevelShelf *shelf) {
    for (int i = 0; i < shelf->catalog.count; i++) free(shelf->paths[i]);
}

Stage *generated_stage(LevelOrigin origin, Rules rules) {
    uint32_t generator = origin_pick_generator(&origin, GENERATOR_VERSION);
    if (origin.source == SOURCE_RANDOM) origin.seed = randombytes_uniform(RANDOM_SEEDS);
    if (origin.source == SOURCE_DAILY) origin = origin_daily(origin.mode, process_unix_time());
    origin.generator = generator;
    return stage_create(level_generate_from(&origin), &origin, rules, TIME_LIMIT_USUAL);
}

Stage *level_shelf_stage(const LevelShelf *shelf, LevelOrigin origin, Rules rules, Error *error) {
    if (origin.source != SOURCE_FILE) return generated_stage(origin, rules);
    Level *level = level_load(shelf->paths[catalog_find(&shelf->catalog, origin.name)], error);
    if (!level) return NULL;
    origin.mode = level->mode;
    return stage_create(level, &origin, rules, TIME_LIMIT_MAX);
}

int level_shelf_load_raceable(const LevelShelf *shelf, Stage *stages[static CATALOG_MAX]) {
    int count = 0;
    for (int i = 0; i < shelf->catalog.count; i++) {
        Level *level = level_load_raceable(shelf->paths[i], &(Error){0});
        if (!level) continue;
        LevelOrigin origin = origin_of_file(level->mode, shelf->paths[i]);
        stages[count++] = stage_create(level, &origin, RULES_RACE, TIME_LIMIT_USUAL);
    }
    return count;
}
