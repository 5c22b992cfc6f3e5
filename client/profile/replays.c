#include "client/profile/replays.h"

#include <inttypes.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

#define RACES_FOLDER "replays"
#define BESTS_FOLDER "bests"

typedef struct {
    Path folder;
    ReplayList list;
} Listing;

bool replay_read_verified(Replay *replay, Bytes bytes, Error *error) {
    if (replay_decode(replay, bytes, error) && replay_verify(replay, error)) return true;
    replay_free(replay);
    return false;
}

bool replay_file_load(Replay *replay, const char *path, Error *error) {
    *replay = (Replay){0};
    Buffer bytes = {0};
    bool ok = file_read(path, &bytes, error) && (replay_read_verified(replay, buffer_bytes(&bytes), error) ||
                                                 fail(error, "%s: %s", path, error->text));
    buffer_free(&bytes);
    return ok;
}

bool replay_file_skim(Replay *replay, const char *path) {
    *replay = (Replay){0};
    Buffer bytes = {0};
    Error unusable;
    bool ok = file_read(path, &bytes, &unusable) && replay_decode(replay, buffer_bytes(&bytes), &unusable);
    buffer_free(&bytes);
    return ok;
}

static bool write_in_folder(const char *path, Bytes bytes, Error *error) {
    Path folder = path_folder(path);
    return folder_make(folder.text, error) && file_write(path, bytes, 0644, error);
}

static bool encode(const Replay *replay, Buffer *bytes, Error *error) {
    if (replay_encode(replay, bytes)) return true;
    buffer_free(bytes);
    return fail(error, "the replay is past the limit of %d MiB for a file", FILE_SIZE_MAX >> 20);
}

bool profile_save_replay(const char *profile, const Replay *replay, Path *path, Error *error) {
    Buffer bytes = {0};
    if (!encode(replay, &bytes, error)) return false;
    Path folder = path_join(profile, RACES_FOLDER);
    *path = path_join(
        folder.text,
        replay_file_name(buffer_bytes(&bytes), replay->started_at, replay->stage->level->mode).text);
    bool ok = write_in_folder(path->text, buffer_bytes(&bytes), error);
    buffer_free(&bytes);
    return ok;
}

static void list_name(void *context, const char *name) {
    Listing *listing = context;
    ReplayList *list = &listing->list;
    if (!text_ends_with(name, REPLAY_ENDING)) return;
    Path path = path_join(listing->folder.text, name);
    list->paths = memory_resize(list->paths, (size_t)list->count + 1, sizeof *list->paths);
    list->paths[list->count++] = memory_copy_text(path.text);
}

ReplayList profile_list_replays(const char *profile) {
    Listing listing = {.folder = path_join(profile, RACES_FOLDER)};
    Error missing; /* The folder is made with the first replay. */
    folder_list(listing.folder.text, list_name, &listing, &missing);
    return listing.list;
}

void replay_list_free(ReplayList *list) {
    for (int i = 0; i < list->count; i++) free(list->paths[i]);
    free(list->paths);
    *list = (ReplayList){0};
}

static Path best_path(const char *profile, const Stage *stage) {
    char name[128];
    DigestText hash = digest_text(stage->hash);
    snprintf(name, sizeof name, BESTS_FOLDER "/%s-%s-%" PRIu32 REPLAY_ENDING, hash.text,
             RULES_NAMES[stage->rules], stage->rules_version);
    return path_join(profile, name);
}

bool profile_has_finished(const char *profile) {
    Path bests = path_join(profile, BESTS_FOLDER);
    return file_exists(bests.text);
}

bool profile_load_best(const char *profile, const Stage *stage, Replay *best) {
    Path path = best_path(profile, stage);
    Error unusable;
    if (replay_file_load(best, path.text, &unusable) && digest_equal(best->stage->hash, stage->hash) &&
        best->stage->rules == stage->rules && best->racers[0].outcome.finish_tick)
        return true;
    replay_free(best);
    return false;
}

uint32_t profile_best_tick(const char *profile, const Stage *stage) {
    Path path = best_path(profile, stage);
    Replay best;
    uint32_t tick = replay_file_skim(&best, path.text) ? best.racers[0].outcome.finish_tick : 0;
    replay_free(&best);
    return tick;
}

bool profile_offer_best(const char *profile, const Replay *replay, int racer, Error *error) {
    if (replay->stage->rules == RULES_PARTY) return true; /* Its times owe too much to rivals and luck. */
    uint32_t tick = replay->racers[racer].outcome.finish_tick;
    Replay best;
    bool no_better =
        profile_load_best(profile, replay->stage, &best) && tick >= best.racers[0].outcome.finish_tick;
    replay_free(&best);
    if (!tick || no_better) return true;

    Replay run = replay_extract(replay, racer);
    Buffer bytes = {0};
    Path path = best_path(profile, replay->stage);
    bool ok = encode(&run, &bytes, error) && write_in_folder(path.text, buffer_bytes(&bytes), error);
    buffer_free(&bytes);
    replay_free(&run);
    return ok;
}
