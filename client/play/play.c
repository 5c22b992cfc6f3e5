#include "client/play/play.h"

static void update_visit(Play *play, uint64_t frame_us, Intent intents[]) {
    Visit *visit = play->visit;
    if (!visit_receive(visit, play->now_us)) return;
    for (int i = 0; i < visit->visitor_count; i++) {
        Visitor *visitor = &visit->visitors[i];
        time_attack_advance(&visitor->attack, visitor->session, frame_us, &intents[i]);
        session_advance(visitor->session, play->now_us, steer_by_intent, &intents[i]);
    }
    transport_flush(visit->transport);
    visit_take_news(visit, &play->warning);
    for (int i = 0; i < visit->visitor_count; i++) {
        Visitor *visitor = &visit->visitors[i];
        Scene *scene = &visitor->scene;
        visitor->has_scene = session_scene(visitor->session, scene);
        if (!visitor->has_scene) continue;
        const RoomView *room = session_room(visitor->session);
        scene->race = room ? room->agenda.race : 0;
        scene->races = room ? room->agenda.races : 0;
        time_attack_show(&visitor->attack, visitor->session, scene);
        talk_add_emotes(&visit->talk, scene, play->now_us);
        if (play->ghosts && i == 0 && !visitor->attack.best.playback && scene->racers[scene->focus].is_you)
            race_log_add_ghosts(&visit->log, scene);
        scene_rank(scene);
    }
}

static void update_trial(Play *play, uint64_t frame_us, Intent *intent) {
    Trial *trial = play->trial;
    trial_advance(trial, frame_us, steer_by_intent, intent, &play->warning);
    solo_run_scene(&trial->run, &trial->scene);
    coach_watch(&trial->coach, &trial->scene);
    if (play->ghosts) ghost_add_to_scene(&trial->best, &trial->scene);
    scene_rank(&trial->scene);
}

static void update_arcade(Arcade *arcade, uint64_t frame_us, Intent *intent) {
    arcade_advance(arcade, frame_us, steer_by_intent, intent);
    solo_run_scene(&arcade->run, &arcade->scene);
    scene_rank(&arcade->scene);
}

void play_update(Play *play, uint64_t now_us, Intent intents[]) {
    uint64_t frame_us = play->now_us ? now_us - play->now_us : 0;
    play->now_us = now_us;
    play->warning.text[0] = '\0';
    if (play->visit) update_visit(play, frame_us, intents);
    if (play->trial) update_trial(play, frame_us, &intents[0]);
    if (play->arcade) update_arcade(play->arcade, frame_us, &intents[0]);
    if (play->viewer) viewer_advance(play->viewer, frame_us);
}

void play_pause(Play *play) {
    if (play->trial) trial_pause(play->trial);
    if (play->arcade) arcade_pause(play->arcade);
}
