/* Joining a server, a cup there and losing it; then hosting. */
#include "client/play/known_servers.h"
#include "tests/unit/app/screens/walk/walk.h"

static void get_in(Walk *walk, const Address *address) {
    assert_true(known_server_save(walk->app->profile.folder.text, address, &(Digest){{1}}, &(Error){0}));
    walk_choose(walk, "Join a game", "join");
    AWAIT(walk, walk->app->ui.stop_count == 4); /* The server's list has appeared. */
    walk_look(walk);
    walk_open_first_row(walk, "On this network", "key_changed");
    walk_look(walk);
    walk_enter(walk, "Trust it", "password");
    walk_type(walk, "Password", "12");
    walk_arrive(walk, "lobby");
}

static void open_a_room(Walk *walk) {
    Session *session = walk_session(walk);
    walk_type(walk, "Say something", "gg");
    AWAIT(walk, session_chat(session, 0) && strcmp(session_chat(session, 0)->text, "gg") == 0);
    walk_enter(walk, "Invite", "invite");
    walk_leave(walk, "OK", "lobby");
    walk_choose(walk, "Rooms", "rooms");
    AWAIT(walk, session_room_list(session));
    walk_look(walk);
    walk_choose(walk, "New private room", "lobby");
    AWAIT(walk, session_room(session)->is_private);
    walk_choose(walk, "Set up", "setup");
    walk_choose(walk, "Series", "setup");
    walk_leave(walk, "Back", "lobby");
    AWAIT(walk, session_room(session)->settings.cup_races == 2);
}

static void race_a_cup(Walk *walk) {
    const RaceLog *log = &walk->app->play.visit->log;
    Session *session = walk_session(walk);
    walk_choose(walk, "Ready", "race");
    walk_arrive(walk, "results");
    AWAIT(walk, session_results(session)->saved == SAVE_DONE && *log->replay_path.text);
    walk_choose(walk, "Records", "leaderboard");
    AWAIT(walk, session_records(session) && session_records(session)->count == 1);
    walk_look(walk);
    walk_leave(walk, "Back", "results");
    walk_enter(walk, "Cup", "cup");

    if (walk->manner == BY_TOUCH)
        walk_choose(walk, "Race 2 of 2", "race");
    else
        driver_press(&walk->driver, MENU_SHORTCUT);
    driver_wait_for(&walk->driver, "race");
    AWAIT(walk, ghost_finish_tick(&log->record) && ghost_finish_tick(&log->own_best));
    driver_wait_for(&walk->driver, "results");
    assert_int_equal(session_results(session)->cup.races_run, 2);
    walk_enter(walk, "Cup", "cup");
    walk_leave(walk, "Back", "lobby");
}

static void lose_the_server(Walk *walk, Hosting *server) {
    hosting_stop(server);
    walk_arrive(walk, "disconnected");
    walk_enter(walk, "Reconnect", "connecting");
    walk_leave(walk, "Back", "join");
    assert_int_equal(walk->app->profile.settings.recent_count, 1);
    walk_look(walk);
    walk_leave(walk, "Back", "title");
}

/* Gives the guest a frame. */
static bool is_with_the_host(Play *guest) {
    play_update(guest, process_now_us(), &(Intent){0});
    const RoomView *room = *guest->visit->problem.text ? NULL : session_room(visit_session(guest->visit));
    return room && room->member_count == 2;
}

static void host_a_game(Walk *walk) {
    walk_enter(walk, "Host a game", "host");
    walk_enter(walk, "Start hosting", "invite");
    walk_leave(walk, "OK", "lobby");
    Play guest = {.locals = {.profile = walk->app->profile.folder,
                             .count = 1,
                             .players = {{identity_create(), {.name = "Guest"}}}}};
    guest.visit = visit_join(&guest.locals, &walk->app->play.visit->address, "");
    AWAIT(walk, is_with_the_host(&guest) && session_room(walk_session(walk))->member_count == 2);
    walk_choose(walk, "Guest", "member");
    walk_enter(walk, "Remove", "remove");
    walk_choose(walk, "Remove", "lobby");
    AWAIT(walk, !is_with_the_host(&guest));
    visit_destroy(guest.visit);
    walk_leave(walk, "Back", "leave");
    walk_look(walk);
    walk_choose(walk, "Stop", "host");
    walk_leave(walk, "Back", "title");
}

void walk_online(Walk *walk) {
    Address address;
    Hosting *server = driver_start_server(path_join(walk->folder, "guarded").text, "12", &address);
    AddressText discover = address_text(&address);
    walk_start(walk, discover.text);
    get_in(walk, &address);
    open_a_room(walk);
    race_a_cup(walk);
    lose_the_server(walk, server);
    host_a_game(walk);
    walk_stop(walk);
}
