/* Hosting an evening for a room of any size: a cup in teams, a playlist, a vote and a time attack. */
#include "shared/base/text.h"
#include "tests/unit/app/screens/walk/crowd.h"
#include "tests/unit/app/screens/walk/walk.h"

static const RoomView *room_of(const Walk *walk) {
    return session_room(walk_session(walk));
}

static bool has_said(const Talk *talk, const char *text) {
    for (int age = 0; talk_line(talk, age); age++)
        if (strcmp(talk_line(talk, age)->text, text) == 0) return true;
    return false;
}

static void meet_the_others(Walk *walk) {
    const Talk *talk = &walk->app->play.visit->talk;
    walk_enter(walk, "Quick chat", "chat");
    walk_choose(walk, "Good luck!", "lobby");
    AWAIT(walk, has_said(talk, "Good luck!"));
    session_request(walk_session(walk), &(Request){.kind = REQUEST_SAY, .text = LONGEST_LINE});
    AWAIT(walk, has_said(talk, LONGEST_LINE));
    walk_look(walk);
    if (walk->players == 1) return;
    walk_enter(walk, FIRST_IN_CROWD, "member");
    walk_choose(walk, "Mute", "lobby");
    assert_true(talk_is_muted(talk, &room_of(walk)->members[1].entrant.key));
}

static void change_looks(Walk *walk) {
    int character = walk->app->profile.settings.character;
    walk_choose(walk, LONG_NAME, "member");
    walk_choose(walk, "Name and character", "settings");
    walk_choose(walk, "Character", "settings");
    walk_choose(walk, "Back", "lobby");
    AWAIT(walk, room_of(walk)->members[0].entrant.character == (character + 1) % ENTRANT_CHARACTERS);
}

static void race_a_cup_in_teams(Walk *walk) {
    walk_choose(walk, "Set up", "setup");
    walk_choose(walk, "Series", "setup");
    walk_enter(walk, "Teams", "setup");
    walk_choose(walk, "Back", "lobby");
    walk_choose(walk, "Hold", "lobby");
    AWAIT(walk, room_of(walk)->agenda.held && room_of(walk)->agenda.races == 2 &&
                    room_of(walk)->members[0].entrant.team);
    walk_look(walk);
    walk_choose(walk, "Start now", "results");
    AWAIT(walk, session_tally(walk_session(walk))->races == 1);
    walk_enter(walk, "Same level", "results");
    AWAIT(walk, room_of(walk)->agenda.repeats);
    walk_choose(walk, "Same level", "results");
    if (walk->players > 1) {
        AWAIT(walk, walk->app->play.visit->log.story.racer_count == walk->players);
        walk_enter(walk, "Highlights", "story");
    }
    AWAIT(walk, session_results(walk_session(walk))->saved == SAVE_DONE);
    walk_choose(walk, "Records", "leaderboard");
    AWAIT(walk, session_records(walk_session(walk)) &&
                    session_records(walk_session(walk))->count >= min_i32(walk->players, 4));
    walk_look(walk);
    walk_leave(walk, "Back", walk->players > 1 ? "story" : "results");
    walk_enter(walk, "Cup", "cup");
    walk_enter(walk, "Tally", "tally");
    walk_choose(walk, "Back", "lobby");
}

static void make_a_playlist(Walk *walk) {
    walk_choose(walk, "Set up", "setup");
    walk_choose(walk, "From", "setup");
    walk_choose(walk, "Add a level", "setup");
    walk_enter(walk, "Add a level", "setup");
    walk_enter(walk, "1. Climb: one-bounce", "playlist_entry");
    walk_choose(walk, "Remove", "setup");
    walk_choose(walk, "Back", "lobby");
    AWAIT(walk, room_of(walk)->settings.programme.playlist.count == 2 &&
                    room_of(walk)->agenda.level.mode == MODE_RUN);
    walk_look(walk);
}

static void vote_for_a_time_attack(Walk *walk) {
    walk_choose(walk, "Set up", "setup");
    walk_choose(walk, "From", "setup");
    walk_choose(walk, "Time attack", "setup");
    walk_choose(walk, "Back", "lobby");
    AWAIT(walk, room_of(walk)->agenda.voting && room_of(walk)->settings.programme.attack_minutes);
    walk_choose(walk, "Tally", "tally");
    AWAIT(walk, room_of(walk)->members[walk->players - 1].wish.vote || walk->players == 1);
    walk_enter(walk, "Vote", "vote");
    walk_choose(walk, "2: Run", "tally");
    walk_enter(walk, "Count anew", "clear_tally");
    walk_choose(walk, "Count anew", "lobby");
    AWAIT(walk, room_of(walk)->members[0].wish.vote == 2);
    walk_look(walk);
    walk_choose(walk, "Start now", "race");
    assert_int_equal(session_lineup(walk_session(walk))->stage->origin.mode, MODE_RUN);
    talk_say_phrase(walk_session(walk), PHRASE_LOVE);
    AWAIT(walk, walk->app->play.visit->visitors[0].scene.clock > TICKS_PER_SECOND);
    walk_look(walk);
}

static void watch_and_chat(Walk *walk) {
    const Visit *visit = walk->app->play.visit;
    walk_enter(walk, "Stop running", "watching");
    Rect safe = canvas_safe_bounds(walk->app->canvas);
    if (walk->manner == BY_KEYBOARD)
        for (int down = 1; down >= 0; down--) driver_key(&walk->driver, SDL_SCANCODE_T, KMOD_NONE, down);
    else
        walk_act(walk, MENU_SHORTCUT, cut_bottom(&safe, 80, 0));
    walk_arrive(walk, "race_chat");
    walk_type(walk, "Say something", "go");
    AWAIT(walk, has_said(&visit->talk, "go"));
    walk_arrive(walk, "watching");
}

static void stop_the_race(Walk *walk) {
    walk_pause(walk, "race_menu");
    if (walk->players > 1) {
        watch_and_chat(walk);
        walk_pause(walk, "race_menu");
    }
    walk_choose(walk, "Stop the race", "lobby");
    if (walk->players == 1) return;
    walk_choose(walk, FIRST_IN_CROWD, "member");
    walk_choose(walk, "Make host", "lobby");
    AWAIT(walk, room_of(walk)->members[1].host);
    walk_look(walk);
}

void walk_evening(Walk *walk) {
    Address address;
    Hosting *server = driver_start_server(path_join(walk->folder, "evening").text, "", &address);
    walk_start(walk, "127.0.0.1");
    TEXT_COPY(address.room, LONG_NAME);
    room_screen_open(walk->app, visit_join(&walk->app->play.locals, &address, ""), false);
    driver_wait_for(&walk->driver, "lobby");
    Crowd *crowd = crowd_arrive(&address, walk->players - 1);
    AWAIT(walk, room_of(walk)->member_count == walk->players);
    walk_choose(walk, "Rooms", "rooms");
    AWAIT(walk, session_room_list(walk_session(walk)));
    walk_look(walk);
    walk_leave(walk, "Back", "lobby");
    walk_enter(walk, "Invite", "invite");
    walk_leave(walk, "OK", "lobby");
    meet_the_others(walk);
    change_looks(walk);
    race_a_cup_in_teams(walk);
    make_a_playlist(walk);
    vote_for_a_time_attack(walk);
    stop_the_race(walk);
    crowd_leave(crowd);
    walk_leave(walk, "Back", "leave");
    walk_choose(walk, "Leave", "title");
    walk_enter(walk, "Replays", "replays");
    walk_stop(walk);
    hosting_stop(server);
}
