#include "client/play/race_log.h"

#include <string.h>

#include "client/profile/replays.h"
#include "shared/language/language.h"

void race_log_free(RaceLog *log) {
    ghost_clear(&log->own_best);
    ghost_clear(&log->record);
    log->replay_path.text[0] = '\0';
    log->story.racer_count = 0;
}

static void begin_race(RaceLog *log, Session *session, const Stage *stage, const char *profile) {
    Replay best;
    race_log_free(log);
    if (stage->rules == RULES_PARTY) return; /* It has no records, and so no ghosts. */
    if (profile_load_best(profile, stage, &best)) ghost_offer(&log->own_best, best, stage, OWN_BEST_NAME);
    session_request(session, &(Request){.kind = REQUEST_OWN_GHOST, .board = board_of(stage)});
    session_request(session, &(Request){.kind = REQUEST_RECORD_GHOST, .board = board_of(stage)});
}

static void take_ghost(Ghost *ghost, Bytes file, const Stage *stage, const char *name) {
    Replay run;
    if (replay_read_verified(&run, file, &(Error){0})) ghost_offer(ghost, run, stage, name);
}

/* Only the results know the racers' colours. */
static void tell_story(RaceStory *story, const Replay *replay, const Results *results) {
    race_story_tell(story, replay);
    for (Entrant *entrant = story->entrants; entrant < story->entrants + story->racer_count; entrant++)
        for (int i = 0; results && i < results->count; i++)
            if (player_key_equal(&entrant->key, &results->results[i].entrant.key) &&
                strcmp(entrant->name, results->results[i].entrant.name) == 0)
                *entrant = results->results[i].entrant;
}

static bool keep_replay(RaceLog *log, Session *session, const char *profile, Error *error) {
    Replay replay;
    if (!replay_read_verified(&replay, session_replay(session), error))
        return fail(error, N_("the server's replay was not kept: %s"), error->text);
    tell_story(&log->story, &replay, session_results(session));
    Path path;
    bool ok = profile_save_replay(profile, &replay, &path, error);
    if (ok) log->replay_path = path;
    const Member *self = session_self(session);
    for (int i = 0; ok && self && i < replay.racer_count; i++)
        if (player_key_equal(&replay.racers[i].entrant.key, &self->entrant.key))
            ok = profile_offer_best(profile, &replay, i, error);
    replay_free(&replay);
    return ok;
}

bool race_log_update(RaceLog *log, Session *session, unsigned news, const char *profile, Error *warning) {
    bool ok = !(news & NEWS_REPLAY) || keep_replay(log, session, profile, warning);
    const Lineup *lineup = session_lineup(session);
    if (!lineup) return ok;
    if (news & NEWS_LINEUP) begin_race(log, session, lineup->stage, profile);
    if (news & NEWS_OWN_GHOST)
        take_ghost(&log->own_best, session_own_ghost(session), lineup->stage, OWN_BEST_NAME);
    if (news & NEWS_RECORD_GHOST)
        take_ghost(&log->record, session_record_ghost(session), lineup->stage, _("Record"));
    return ok;
}

void race_log_add_ghosts(RaceLog *log, Scene *scene) {
    /* One who holds the record would see the same run twice. */
    if (ghost_finish_tick(&log->own_best) != ghost_finish_tick(&log->record))
        ghost_add_to_scene(&log->own_best, scene);
    ghost_add_to_scene(&log->record, scene);
}
