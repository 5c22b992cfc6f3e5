#include "server/console/uploads.h"

#include <inttypes.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

static void write_row(void *out, const HubUpload *upload) {
    EndpointText address = ip_text(upload->from);
    KeyText key = key_text(&upload->sender->key);
    buffer_printf(out, "%-5" PRIu64 "  %-4d  %-5s  %-15s  %s  %s: %s\n", upload->id, upload->room_number,
                  MODE_NAMES[upload->stage->level->mode], address.text, key.text, upload->sender->name,
                  upload->stage->origin.name);
}

void uploads_command_list(const Levers *controls, Caller *caller, char *operands) {
    (void)operands;
    Buffer rows = {0};
    hub_visit_uploads(controls->services->hub, write_row, &rows);
    if (rows.size > 0)
        console_reply(caller, true, "ID     ROOM  MODE   ADDRESS          %-*s  SENDER: TITLE\n%s",
                      2 * KEY_SIZE, "KEY", buffer_text(&rows));
    else
        console_reply(caller, true, "no uploads\n");
    buffer_free(&rows);
}

typedef struct {
    Caller *caller;
    uint64_t id; /* 0 to go by the title. */
    LevelTitle title;
    Board board;    /* With an ID, only its level's boards lose their title. */
    uint64_t found; /* The ID of the last that matched. */
    int uploads, boards;
} UploadRemoval;

static void match(void *context, const HubUpload *upload) {
    UploadRemoval *removal = context;
    if (removal->id ? upload->id != removal->id
                    : !unicode_same_name(upload->stage->origin.name, removal->title.text))
        return;
    removal->found = upload->id;
    removal->title = origin_title(&upload->stage->origin);
    removal->board = board_of(upload->stage);
}

static bool retitle(Database *database, void *job, Error *error) {
    UploadRemoval *removal = job;
    return database_remove_title(database, removal->title.text, removal->id ? &removal->board.level : NULL,
                                 &removal->boards, error);
}

static void report(void *job, const Error *failure) {
    UploadRemoval *removal = job;
    if (failure)
        console_reply(removal->caller, false, "removed %s from rooms (%d), but not from the records: %s\n",
                      removal->title.text, removal->uploads, failure->text);
    else if (removal->uploads + removal->boards == 0)
        console_reply(removal->caller, false,
                      "no upload or leaderboard is called '%s'; `uploads` lists them\n", removal->title.text);
    else
        console_reply(removal->caller, true,
                      "removed %s from rooms (%d), and its title from leaderboards (%d)\n",
                      removal->title.text, removal->uploads, removal->boards);
    free(removal);
}

void uploads_command_remove(const Levers *controls, Caller *caller, char *operands) {
    Hub *hub = controls->services->hub;
    UploadRemoval removal = {.caller = caller};
    text_to_u64(operands, &removal.id);
    TEXT_COPY(removal.title.text, text_unquote(operands));
    do {
        removal.found = 0;
        hub_visit_uploads(hub, match, &removal);
        removal.uploads += hub_remove_upload(hub, removal.found);
    } while (removal.found);
    if (removal.id && removal.uploads == 0)
        console_reply(caller, false, "no upload has the ID %s; `uploads` lists them\n", operands);
    else
        store_run(controls->services->store, retitle, report, memory_copy(&removal, sizeof removal));
}
