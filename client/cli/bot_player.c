#include "client/cli/bot_player.h"

#include <sodium.h>

static Input steer(void *context, const Stage *stage, const World *world) {
    BotPlayer *bot = context;
    if (bot->inputs) return tape_at(bot->inputs, world->tick + 1);
    if (bot->stage != stage) {
        bot_player_free(bot);
        bot->stage = stage_retain(session_lineup(bot->session)->stage);
        bot->pilot = pilot_create(stage->level, bot->skill, randombytes_random());
    }
    return pilot_steer(bot->pilot, world);
}

const Result *bot_player_advance(BotPlayer *bot, uint64_t now_us) {
    Session *session = bot->session;
    session_advance(session, now_us, steer, bot);
    unsigned news = bot->news = session_take_news(session);
    if (news & NEWS_RESULTS && session_own_result(session)) bot->awaits_saving = true;

    /* A script that reads the result can then count on the server's replay being there. A room that has moved
     * on, or a restarted server, will never say. */
    const Results *results = session_results(session);
    uint16_t race_number = session_race_number(session);
    if (!session_own_result(session)) bot->awaits_saving = false;
    bool reports = bot->awaits_saving && (news & NEWS_SAVED || session_is_over(session) ||
                                          (race_number && race_number != results->race_number));
    if (reports) {
        bot->awaits_saving = false;
        bot->races_run += !session_is_over(session); /* A race that the server cut short is a failure. */
    }
    bool result_to_come = bot->awaits_saving ||
                          (session_world(session) && session_lineup(session)->race_number == race_number &&
                           (!results || results->race_number != race_number));
    if (!session_is_ready(session) && !result_to_come && session_phase(session) != PHASE_LOADING &&
        !bot_upload_advance(&bot->upload, session))
        session_set_ready(session, true);
    if (bot_player_is_done(bot) || bot_upload_problem(&bot->upload, session)) session_leave(session);
    return reports ? session_own_result(session) : NULL;
}

bool bot_player_is_done(const BotPlayer *bot) {
    return bot->races_wanted > 0 && bot->races_run >= bot->races_wanted;
}

void bot_player_free(BotPlayer *bot) {
    pilot_destroy(bot->pilot);
    stage_release(bot->stage);
    bot->pilot = NULL;
    bot->stage = NULL;
}
