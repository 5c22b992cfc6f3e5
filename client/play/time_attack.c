#include "client/play/time_attack.h"

#include <string.h>

#include "shared/language/language.h"

enum {
    RESTART_TICKS = TICKS_PER_SECOND / 2,
    REST_US = 2500000, /* Time to read the clock, before the next run begins by itself. */
};

void time_attack_free(TimeAttack *attack) {
    solo_run_free(&attack->run);
    ghost_clear(&attack->best);
    *attack = (TimeAttack){0};
}

/* Of the running race; 0 if that is no time attack. */
static uint32_t attack_length(const Session *session) {
    const RoomView *room = session_room(session);
    return room && room->race_number == session_race_number(session) ? room->agenda.attack_ticks : 0;
}

static void send_piece(Session *session, const Tape *inputs, uint32_t ticks_sent) {
    Request request = {.kind = REQUEST_RUN,
                       .race_number = session_race_number(session),
                       .piece = {.first_tick = ticks_sent + 1,
                                 .count = min_u32(tape_ticks(inputs) - ticks_sent, RUN_PIECE_TICKS)}};
    memcpy(request.piece.packed, inputs->packed.data + ticks_sent, request.piece.count);
    session_request(session, &request);
}

static void sign_off(TimeAttack *attack, Session *session) {
    session_request(session, &(Request){.kind = REQUEST_RUN, .race_number = session_race_number(session)});
    attack->running = false;
    attack->done = true;
}

void time_attack_give_up(TimeAttack *attack, Session *session) {
    session_quit_race(session);
    if (attack_length(session) && !attack->done) sign_off(attack, session);
    solo_run_free(&attack->run);
}

static void keep_if_best(TimeAttack *attack, Session *session) {
    const SoloRun *run = &attack->run;
    const Member *self = session_self(session);
    uint32_t tick = outcome_of(&run->actor.world).finish_tick, sent = ghost_finish_tick(&attack->best);
    if (!tick || (sent && sent <= tick) || (self && self->best_tick && self->best_tick <= tick)) return;
    for (uint32_t at = 0; at < tick; at += RUN_PIECE_TICKS) send_piece(session, &run->inputs, at);
    ghost_offer(&attack->best, solo_run_replay(run, 0), run->stage, _("Your best"));
}

static void restart(TimeAttack *attack, Session *session) {
    const Member *self = session_self(session);
    if (!self) return;
    session_quit_race(session);
    solo_run_free(&attack->run);
    attack->run = solo_run_start(stage_retain(session_lineup(session)->stage), &self->entrant, RESTART_TICKS);
    attack->resting_us = 0;
}

static bool take_retry(TimeAttack *attack, Intent *intent) {
    bool pressed = attack->restart_asked || (intent->next.retry && !attack->retry_held);
    attack->restart_asked = false;
    attack->retry_held = intent->next.retry;
    intent->next.retry = intent->held.retry = false;
    return pressed;
}

void time_attack_advance(TimeAttack *attack, Session *session, uint64_t frame_us, Intent *intent) {
    if (attack->race_number != session_race_number(session)) {
        time_attack_free(attack);
        attack->race_number = session_race_number(session);
    }
    uint32_t length = attack_length(session);
    attack->running =
        length && !attack->done && session_world(session) && session_phase(session) == PHASE_RACING;
    if (!attack->running) return;
    if (attack->board.count && attack->board.ticks_left <= 0) {
        sign_off(attack, session);
        return;
    }
    /* A seat that is given up before the server has said GO is lost. */
    bool under_way = attack->board.ticks_left < length - TICKS_PER_SECOND;
    if ((take_retry(attack, intent) || attack->resting_us >= REST_US) && under_way) restart(attack, session);
    SoloRun *run = &attack->run;
    bool was_over = run->stage ? solo_run_is_over(run) : !session_is_racing(session);
    if (was_over) attack->resting_us += frame_us;
    if (!run->stage) return;
    solo_run_advance(run, frame_us, steer_by_intent, intent);
    if (!was_over && solo_run_is_over(run)) keep_if_best(attack, session);
}

static bool is_quicker(const BestRun *a, const BestRun *b) {
    return a->tick && (!b->tick || a->tick < b->tick);
}

static void fill_board(AttackBoard *board, const Session *session) {
    const Lineup *lineup = session_lineup(session);
    const Member *self = session_self(session);
    board->count = lineup->racer_count;
    board->own = -1;
    for (int seat = 0; seat < lineup->racer_count; seat++) {
        const Member *member = room_view_find(session_room(session), &lineup->racers[seat].key);
        BestRun run = {&lineup->racers[seat], member ? member->best_tick : 0};
        int at = seat;
        for (; at > 0 && is_quicker(&run, &board->runs[at - 1]); at--) board->runs[at] = board->runs[at - 1];
        board->runs[at] = run;
    }
    for (int i = 0; self && i < board->count; i++)
        if (player_key_equal(&board->runs[i].entrant->key, &self->entrant.key)) board->own = i;
}

void time_attack_show(TimeAttack *attack, const Session *session, Scene *scene) {
    uint32_t length = attack_length(session);
    if (length) {
        attack->board.ticks_left = scene->clock < 0        ? length
                                   : scene->clock < length ? length - scene->clock
                                                           : 0;
        fill_board(&attack->board, session);
    }
    if (attack->run.stage) {
        solo_run_scene(&attack->run, scene);
        ghost_add_to_scene(&attack->best, scene);
    }
    scene->attack = length ? &attack->board : NULL;
}
