#include "client/play/library.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "client/play/lessons.h"
#include "client/play/level_shelf.h"
#include "client/play/own_levels.h"
#include "client/profile/replays.h"
#include "client/session/uploads.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/formats/level_file.h"
#include "shared/language/language.h"
#include "shared/os/process.h"

/* The caller frees it. */
static char *folded(const char *text) {
    char *plain = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text);
    return plain ? plain : memory_copy_text("");
}

static LibraryEntry *add_entry(Library *library, LevelHome home, const char *name) {
    library->entries = memory_resize(library->entries, (size_t)library->count + 1, sizeof(LibraryEntry));
    LibraryEntry *entry = &library->entries[library->count++];
    *entry = (LibraryEntry){
        .home = home, .catalog_index = NOT_ON_SERVER, .medal = MEDAL_NONE, .words = folded(name)};
    TEXT_COPY(entry->title.text, name);
    return entry;
}

typedef struct {
    Library *library;
    LevelHome home;
    Path folder;
} LibraryScan;

static void add_file(void *context, const char *name) {
    LibraryScan *scan = context;
    Library *library = scan->library;
    Path path = path_join(scan->folder.text, name);
    if (!level_is_file_name(name) || !file_check_regular(path.text, &(Error){0})) return;
    for (int i = 0; i < library->count; i++)
        if (library->entries[i].path && strcmp(library->entries[i].path, path.text) == 0) return;
    LibraryEntry *entry = add_entry(library, scan->home, origin_of_file(MODE_CLIMB, name).name);
    entry->path = memory_copy_text(path.text);
    if (scan->home != HOME_SHIPPED) return;
    /* Those of release 1 have no title, so that it can still read them. "old-mine" is "Old mine". */
    for (char *at = entry->title.text; (at = strchr(at, '-'));) *at = ' ';
    entry->title.text[0] = (char)toupper((unsigned char)entry->title.text[0]);
}

Library library_open(const char *profile) {
    Library library = {0};
    TEXT_COPY(library.profile.text, profile);
    LibraryScan own = {&library, HOME_OWN, own_levels_folder(profile)};
    LibraryScan shipped = {&library, HOME_SHIPPED, process_asset_path("levels")};
    folder_list(own.folder.text, add_file, &own, &(Error){0});
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        add_entry(&library, HOME_DAILY, mode == MODE_CLIMB ? _("Today's tower") : _("Today's course"))->mode =
            mode;
    for (int i = 0; i < LESSON_COUNT; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%s.level", LESSONS[i].level);
        add_file(&shipped, name);
    }
    folder_list(shipped.folder.text, add_file, &shipped, &(Error){0});
    library.file_count = library.count;
    return library;
}

void library_close(Library *library) {
    for (int i = 0; i < library->count; i++) {
        free(library->entries[i].path);
        free(library->entries[i].problem);
        free(library->entries[i].words);
        stage_release(library->entries[i].stage);
    }
    free(library->entries);
    *library = (Library){0};
}

/* Takes over the reference to `stage`. */
static void describe(const Library *library, LibraryEntry *entry, Stage *stage) {
    const Level *level = stage->level;
    Buffer words = {0};
    buffer_printf(&words, "%s\n%s\n%s\n%s\n%s", entry->words, entry->title.text, level->labels.title,
                  level->labels.author, THEME_NAMES[level->labels.theme]);
    free(entry->words);
    entry->words = folded(buffer_text(&words));
    buffer_free(&words);
    if (*level->labels.title) TEXT_COPY(entry->title.text, level->labels.title);
    entry->stage = stage;
    entry->mode = level->mode;
    entry->hash = stage->hash;
    entry->best_tick = profile_best_tick(library->profile.text, stage);
    if (!entry->best_tick) return;
    MedalTimes times = medal_times(level);
    entry->medal = medal_for(&times, entry->best_tick);
}

static void read_file(const Library *library, LibraryEntry *entry) {
    if (entry->home == HOME_DAILY) {
        describe(library, entry,
                 generated_stage((LevelOrigin){.source = SOURCE_DAILY, .mode = entry->mode}, RULES_RACE));
        return;
    }
    Error error;
    Level *level = level_load(entry->path, &error);
    if (level) {
        LevelOrigin origin = origin_of_file(level->mode, entry->path);
        describe(library, entry, stage_create(level, &origin, RULES_RACE, TIME_LIMIT_MAX));
    } else {
        entry->problem = memory_copy_text(error.text);
    }
}

int server_level_index(const Session *session, Digest hash) {
    const Catalog *catalog = session ? session_catalog(session) : NULL;
    for (int i = 0; catalog && i < catalog->count; i++)
        if (digest_equal(catalog->levels[i].hash, hash)) return i;
    return NOT_ON_SERVER;
}

static bool has_level(const Library *library, Digest hash) {
    for (int i = 0; i < library->count; i++)
        if (digest_equal(library->entries[i].hash, hash)) return true;
    return false;
}

static void follow_server(Library *library, Session *session) {
    const Catalog *catalog = session_catalog(session);
    for (int i = 0; catalog && i < catalog->count; i++) {
        if (has_level(library, catalog->levels[i].hash)) continue;
        LibraryEntry *entry = add_entry(library, HOME_SERVER, catalog->levels[i].name);
        entry->mode = catalog->levels[i].mode;
        entry->hash = catalog->levels[i].hash;
    }
    const Lineup *lineup = session_lineup(session);
    if (lineup && lineup->stage && !has_level(library, lineup->stage->hash))
        describe(library, add_entry(library, HOME_LAST_RACE, origin_title(&lineup->stage->origin).text),
                 stage_with_rules(lineup->stage, RULES_RACE));
    for (int i = 0; i < library->count; i++)
        library->entries[i].catalog_index = server_level_index(session, library->entries[i].hash);
}

void library_update(Library *library, Session *session) {
    library->complete = library->files_read == library->file_count;
    if (!library->complete)
        read_file(library, &library->entries[library->files_read++]);
    else if (session)
        follow_server(library, session);
}

void library_fetch(Library *library, LibraryEntry *entry, Session *session) {
    if (entry->stage || entry->catalog_index == NOT_ON_SERVER || !session) return;
    const Lineup *lineup = session_lineup(session);
    bool raced = lineup && lineup->stage && digest_equal(lineup->stage->hash, entry->hash);
    Stage *stage = raced ? lineup->stage : (Stage *)session_level(session, entry->catalog_index);
    if (stage && digest_equal(stage->hash, entry->hash))
        describe(library, entry, stage_with_rules(stage, RULES_RACE));
}

static bool passes(const LibraryEntry *entry, LibraryFilter filter) {
    bool on_server = entry->catalog_index != NOT_ON_SERVER, known = entry->stage || !entry->path;
    if (entry->home == HOME_SERVER && !on_server && !entry->stage) return false;
    switch (filter) {
    case SHOW_TOWERS: return known && entry->mode == MODE_CLIMB;
    case SHOW_COURSES: return known && entry->mode == MODE_RUN;
    case SHOW_OWN: return entry->home == HOME_OWN;
    case SHOW_SERVERS: return on_server;
    default: return true;
    }
}

/* What only the server has is the news, so it comes first. */
int library_search(const Library *library, LibraryFilter filter, const char *search, int found[]) {
    char *folded_search = folded(search);
    const char *wanted = text_trim(folded_search);
    int count = 0;
    for (int i = 0; i < library->count; i++) {
        int number = (library->file_count + i) % library->count;
        const LibraryEntry *entry = &library->entries[number];
        if (passes(entry, filter) && strstr(entry->words, wanted)) found[count++] = number;
    }
    free(folded_search);
    return count;
}
