#include "server/config/levels.h"

#include <string.h>

#include "shared/base/text.h"
#include "shared/formats/level_file.h"
#include "shared/os/process.h"
#include "shared/pilot/solver.h"

typedef struct {
    Levels *levels;
    const char *folder;
    bool shipped; /* Known to be solvable well within the usual time limit. */
    bool failed;
    Error *error;
} FolderReader;

static void add_level(Levels *levels, Level *level, const char *path, bool solve) {
    Tape route = {0};
    levels->unsolved[levels->count] = solve && !solve_level(level, &route, &(Error){0});
    LevelOrigin origin = origin_of_file(level->mode, path);
    levels->stages[levels->count++] =
        stage_create(level, &origin, RULES_RACE, standings_time_limit(tape_ticks(&route)));
    stage_charts(levels->stages[levels->count - 1]);
    tape_free(&route);
}

static const Stage *find_namesake(const Levels *levels, const char *path) {
    LevelOrigin origin = origin_of_file(MODE_CLIMB, path);
    for (int i = 0; i < levels->count; i++)
        if (unicode_same_name(levels->stages[i]->origin.name, origin.name)) return levels->stages[i];
    return NULL;
}

static bool read_level(FolderReader *reader, const char *path, Error *error) {
    Levels *levels = reader->levels;
    const Stage *namesake = find_namesake(levels, path);
    if (namesake && namesake == levels->chosen) return true;
    Level *level = level_load(path, error);
    if (!level) return text_ends_with(path, ".json"); /* Tiled saves tilesets and templates as JSON too. */
    if (!level->has_finish) {                         /* A playground, for solo play. */
        level_destroy(level);
        return true;
    }
    if (!namesake && levels->count < CATALOG_MAX) {
        add_level(levels, level, path, !reader->shipped);
        return true;
    }
    level_destroy(level);
    return namesake
               ? fail(error, "%s: another level is also called '%s'; rename one", path, namesake->origin.name)
               : fail(error, "%s: more levels than the limit of %d", reader->folder, CATALOG_MAX);
}

static void read_entry(void *context, const char *name) {
    FolderReader *reader = context;
    if (reader->failed || !level_is_file_name(name)) return;
    Path path = path_join(reader->folder, name);
    reader->failed = !read_level(reader, path.text, reader->error);
}

bool levels_load(Levels *levels, const Settings *settings, Error *error) {
    if (*settings->level) {
        Level *level = level_load_raceable(settings->level, error);
        if (!level) return false;
        add_level(levels, level, settings->level, true);
        levels->chosen = levels->stages[0];
    }
    Path shipped = process_asset_path("levels");
    FolderReader reader = {levels, settings->levels, !*settings->levels, false, error};
    if (reader.shipped) reader.folder = shipped.text;
    /* A server copied without its levels still has the generated ones. */
    if (reader.shipped && !file_exists(shipped.text)) return true;
    return folder_list(reader.folder, read_entry, &reader, error) && !reader.failed;
}

void levels_free(Levels *levels) {
    for (int i = 0; i < levels->count; i++) stage_release(levels->stages[i]);
    *levels = (Levels){0};
}
