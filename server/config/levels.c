#include "server/config/levels.h"

#include <string.h>

#include "server/config/settings_load.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/formats/level_file.h"
#include "shared/os/process.h"
#include "shared/pilot/solver.h"

typedef struct {
    Levels *levels;
    const char *folder;
    bool shipped; /* Known to be solvable well within the usual time limit. */
    bool lenient; /* A file that cannot be offered is only a warning. */
    bool failed;
    Error *error;
} FolderReader;

static void warn(Levels *levels, const Error *warning) {
    levels->warnings = memory_resize(levels->warnings, (size_t)levels->warning_count + 1, sizeof *warning);
    levels->warnings[levels->warning_count++] = *warning;
}

static Level *load(Levels *levels, const char *path, Error *error) {
    TiledReport report = {0};
    Level *level = level_load_reporting(path, &report, error);
    for (int i = 0; level && i < report.warning_count; i++) warn(levels, &report.warnings[i]);
    return level;
}

static void add_level(Levels *levels, Level *level, const char *path, bool solve) {
    Tape route = {0};
    levels->unsolved[levels->count] = solve && !solve_level(level, &route, &(Error){0});
    LevelOrigin origin = origin_of_file(level->mode, path_name(path));
    levels->stages[levels->count++] =
        stage_create(level, &origin, RULES_RACE, standings_time_limit(tape_ticks(&route)));
    stage_charts(levels->stages[levels->count - 1]);
    tape_free(&route);
}

static const Stage *find_named(const Levels *levels, const char *name) {
    for (int i = 0; i < levels->count; i++)
        if (unicode_same_name(levels->stages[i]->origin.name, name)) return levels->stages[i];
    return NULL;
}

static const Stage *find_namesake(const Levels *levels, const char *path) {
    return find_named(levels, origin_of_file(MODE_CLIMB, path_name(path)).name);
}

static bool read_level(FolderReader *reader, const char *path, Error *error) {
    Levels *levels = reader->levels;
    const Stage *namesake = find_namesake(levels, path);
    if (namesake && namesake == levels->chosen) return true;
    Level *level = load(levels, path, error);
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
    Error special;
    bool regular = file_check_regular(path.text, &special);
    if (regular && !reader->lenient)
        reader->failed = !read_level(reader, path.text, reader->error);
    else if (!regular || !read_level(reader, path.text, &special))
        warn(reader->levels, &special);
}

static bool read_chosen(Levels *levels, const char *path, Error *error) {
    Level *level = load(levels, path, error);
    if (!level) return false;
    if (!level_check_raceable(level, error)) {
        level_destroy(level);
        return fail(error, "%s: %s", path, error->text);
    }
    add_level(levels, level, path, true);
    levels->chosen = levels->stages[0];
    return true;
}

static bool read_all(Levels *levels, const ServerSettings *settings, Error *error) {
    if (*settings->level &&
        !(settings_may_read(settings, settings->level, error) && read_chosen(levels, settings->level, error)))
        return false;
    Path shipped = process_asset_path("levels");
    FolderReader reader = {levels, settings->levels, .shipped = !*settings->levels, .error = error};
    if (reader.shipped) reader.folder = shipped.text;
    /* A server copied without its levels still has the generated ones. */
    if (reader.shipped && !file_exists(shipped.text)) return true;
    return folder_list(reader.folder, read_entry, &reader, error) && !reader.failed;
}

/* Such a folder may be a player's own, full of drafts, or not be there yet. */
static void read_extra(Levels *levels, const char *folder) {
    Error error;
    FolderReader reader = {levels, folder, .lenient = true};
    if (*folder && !folder_list(folder, read_entry, &reader, &error)) warn(levels, &error);
}

static bool find_playlist(Levels *levels, const ServerSettings *settings, Error *error) {
    Playlist *playlist = &levels->playlist;
    *playlist = settings_for_hub(settings, NULL).room.programme.playlist;
    for (LevelOrigin *level = playlist->levels; level < playlist->levels + playlist->count; level++) {
        if (level->source != SOURCE_FILE) continue;
        const Stage *stage = find_named(levels, level->name);
        if (!stage) stage = find_namesake(levels, level->name);
        levels->playlist_is_wrong = !stage;
        if (!stage)
            return fail(error,
                        "playlist: '%s' is neither a level of this server nor words such as 'run short' or "
                        "'climb seed 42'",
                        level->name);
        *level = stage->origin;
    }
    return true;
}

bool levels_load(Levels *levels, const ServerSettings *settings, Error *error) {
    if (!read_all(levels, settings, error)) return false;
    read_extra(levels, settings->extra_levels);
    return find_playlist(levels, settings, error);
}

HubSettings levels_hub_settings(const Levels *levels, const ServerSettings *settings) {
    HubSettings hub = settings_for_hub(settings, levels->chosen);
    hub.room.programme.playlist = levels->playlist;
    return hub;
}

void levels_free(Levels *levels) {
    for (int i = 0; i < levels->count; i++) stage_release(levels->stages[i]);
    free(levels->warnings);
    *levels = (Levels){0};
}
