#include "client/cli/bot_upload.h"

#include "client/session/uploads.h"
#include "shared/formats/level_file.h"
#include "shared/pilot/solver.h"

bool bot_level_load(BotLevel *level, const char *path, const Tape *inputs, Error *error) {
    level->level = level_load_raceable(path, error);
    if (!level->level) return false;
    level->origin = origin_of_file(level->level->mode, path);
    if (inputs) level->proof = tape_copy(inputs);
    return inputs || solve_level(level->level, &level->proof, error) ||
           fail(error, "%s: %s; give a finishing run with --inputs", path, error->text);
}

void bot_level_free(BotLevel *level) {
    level_destroy(level->level);
    tape_free(&level->proof);
}

static bool is_first_bot(const RoomView *room, const Member *self) {
    for (const Member *member = room->members; member < self; member++)
        if (member->entrant.bot) return false;
    return true;
}

bool bot_upload_advance(BotUpload *upload, Session *session) {
    const BotLevel *level = upload->level;
    const RoomView *room = session_room(session);
    const Member *self = session_self(session);
    if (!level) return false;
    if (!self || !session_catalog(session)) return true;
    if (!is_first_bot(room, self)) return false;

    Phase phase = session_phase(session);
    if (phase != PHASE_LOBBY && phase != PHASE_RESULTS) return true;
    if (upload->offered_for != session_race_number(session)) {
        upload->offered_for = session_race_number(session);
        session_offer_level(session, level->level, level->origin.name, &level->proof);
    }
    UploadState state = session_upload(session)->state;
    upload->ever_accepted |= state == UPLOAD_ACCEPTED;
    return state < UPLOAD_ACCEPTED || !upload->ever_accepted;
}

const char *bot_upload_problem(const BotUpload *upload, const Session *session) {
    const UploadStatus *status = session_upload(session);
    return status->state == UPLOAD_REFUSED && !upload->ever_accepted ? status->reason : NULL;
}
