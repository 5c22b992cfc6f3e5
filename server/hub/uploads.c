#include "server/hub/uploads.h"

#include <string.h>

#include "server/hub/chat.h"
#include "server/hub/needs.h"
#include "server/hub/stages.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

/* Memory is counted in the cells of a course, with the least for a tower. */
enum {
    WEIGHT_MIN = 1 << 14,
    SERVER_WEIGHT_MAX = 256 * WEIGHT_MIN,
    ADDRESS_WEIGHT_MAX = SERVER_WEIGHT_MAX / 4
};

static int weight_of(const Stage *stage) {
    const Level *level = stage->level;
    return max_i32(level->mode == MODE_RUN ? level->course.columns * level->course.rows : 0, WEIGHT_MIN);
}

/* `leaving`, which may be NULL, makes way for `stage`. */
static bool has_space(const Hub *hub, Ip from, const Stage *stage, const Upload *leaving) {
    int all = weight_of(stage), household = all;
    for (int i = 0; i < hub->room_count; i++) {
        const Room *room = hub->rooms[i];
        for (int at = 0; at < room->upload_count; at++) {
            const Upload *upload = &room->uploads[at];
            if (upload == leaving) continue;
            all += weight_of(upload->stage);
            if (ip_equal(ip_household(upload->from), ip_household(from)))
                household += weight_of(upload->stage);
        }
    }
    return all <= SERVER_WEIGHT_MAX && (!hub->settings.max_per_address || household <= ADDRESS_WEIGHT_MAX);
}

static bool is_barred(const Hub *hub, const Stage *stage) {
    for (int i = 0; i < min_i32(hub->barred_count, BARRED_LEVELS_MAX); i++)
        if (digest_equal(hub->barred[i], stage->hash)) return true;
    return false;
}

static bool names(const LevelOrigin *origin, const Stage *stage) {
    return origin->source == SOURCE_FILE && strcmp(origin->name, stage->origin.name) == 0;
}

static bool is_same_upload(const Stage *a, const Stage *b) {
    return a && a->uploaded && digest_equal(a->hash, b->hash);
}

/* A race that runs on it goes on, but cannot be repeated. */
static void forget(Room *room, Upload *upload) {
    if (is_same_upload(room->level, upload->stage)) room->level_withdrawn = true;
    if (is_same_upload(room->last_level, upload->stage)) {
        stage_release(room->last_level);
        room->last_level = NULL;
    }
    room->view_changed = true;
    stage_release(upload->stage);
    memmove(upload, upload + 1, (size_t)(room->uploads + --room->upload_count - upload) * sizeof *upload);
}

/* The room's settings then name a random level in its place. */
static void take_off_offer(Room *room, Upload *upload) {
    Playlist *playlist = &room->settings.programme.playlist;
    for (int i = -1; i < playlist->count; i++) {
        LevelOrigin *level = i < 0 ? &room->settings.level : &playlist->levels[i];
        if (names(level, upload->stage))
            *level = (LevelOrigin){.source = SOURCE_RANDOM, .mode = level->mode, .length = LENGTH_NORMAL};
    }
    forget(room, upload);
}

/* A new draft takes the place of the old one, and a full room lets its oldest go. */
static Upload *find_replaced(const Room *room, const Stage *stage) {
    for (int i = 0; i < room->upload_count; i++)
        if (names(&room->uploads[i].stage->origin, stage)) return &room->uploads[i];
    return room->upload_count == ROOM_UPLOADS_MAX ? &room->uploads[0] : NULL;
}

static bool check_members(const Player *host, const Stage *stage, Error *why) {
    for (int i = 0; i < host->room->member_count; i++)
        if (!needs_allow_stage(host->room->members[i], stage))
            return fail(why, N_("That needs a newer Hoprace than %s has."),
                        host->room->members[i]->entrant.name);
    return true;
}

const Stage *uploads_add(Hub *hub, const Player *host, Stage *stage, Error *why) {
    Room *room = host->room;
    if (!check_members(host, stage, why)) return NULL;
    for (int i = 0; i < hub->level_count; i++)
        if (digest_equal(hub->levels[i]->hash, stage->hash)) return hub->levels[i];
    LevelTitle wanted = origin_title(&stage->origin);
    for (int number = 2; stages_find(hub, NULL, stage->origin.name); number++)
        unicode_number_name(stage->origin.name, wanted.text, number);

    Upload *replaced = find_replaced(room, stage);
    if (is_barred(hub, stage) || !has_space(hub, host->from.ip, stage, replaced)) {
        error_set(why, "%s",
                  is_barred(hub, stage) ? N_("The server's owner has removed that level.")
                                        : N_("The server has no space for another level just now."));
        return NULL;
    }
    if (replaced && names(&replaced->stage->origin, stage))
        forget(room, replaced);
    else if (replaced)
        take_off_offer(room, replaced);
    if (!room->uploads) room->uploads = NEW_ARRAY(Upload, ROOM_UPLOADS_MAX);
    Upload *upload = &room->uploads[room->upload_count++];
    *upload = (Upload){++hub->last_upload_id, stage_retain(stage), host->entrant, host->from.ip};
    stages_publish_room(hub, room);

    DigestText hash = digest_text(stage->hash);
    LOG(hub, "level_uploaded", NUMBER("upload", upload->id), NUMBER("room", room->number),
        NUMBER("player", host->id), TEXT("name", host->entrant.name), TEXT("level", stage->origin.name),
        TEXT("hash", hash.text));
    return stage;
}

static void withdraw(Hub *hub, Room *room, Upload *upload) {
    LOG(hub, "upload_removed", NUMBER("upload", upload->id), TEXT("level", upload->stage->origin.name));
    chat_announce(hub, room, N_("The server's owner removed the level %s."), upload->stage->origin.name);
    take_off_offer(room, upload);
    stages_publish_room(hub, room);
}

bool hub_remove_upload(Hub *hub, uint64_t id) {
    for (int i = 0; i < hub->room_count; i++) {
        Room *room = hub->rooms[i];
        for (int at = 0; at < room->upload_count; at++) {
            Upload *upload = &room->uploads[at];
            if (upload->id != id) continue;
            hub->barred[hub->barred_count++ % BARRED_LEVELS_MAX] = upload->stage->hash;
            /* So that saving the race does not bring the title back. */
            if (is_same_upload(room->stage, upload->stage))
                TEXT_COPY(room->stage->origin.name, REMOVED_TITLE);
            withdraw(hub, room, upload);
            return true;
        }
    }
    return false;
}

void uploads_withdraw_all(Hub *hub) {
    for (int i = 0; i < hub->room_count; i++)
        while (hub->rooms[i]->upload_count > 0) withdraw(hub, hub->rooms[i], hub->rooms[i]->uploads);
}

void uploads_free(Room *room) {
    while (room->upload_count > 0) forget(room, room->uploads);
    free(room->uploads);
}

void hub_visit_uploads(const Hub *hub, void (*visit)(void *context, const HubUpload *upload), void *context) {
    for (int i = 0; i < hub->room_count; i++) {
        const Room *room = hub->rooms[i];
        for (int at = 0; at < room->upload_count; at++) {
            const Upload *upload = &room->uploads[at];
            visit(context,
                  &(HubUpload){upload->id, room->number, upload->stage, &upload->sender, upload->from});
        }
    }
}
