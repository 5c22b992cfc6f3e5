/* Quick race as play alone runs it: no window, no SDL, and a hub inside the test. */
#include "client/platform/report.h"
#include "client/play/play.h"
#include "shared/os/process.h"
#include "tests/unit/scratch.h"

enum { PATIENCE_US = 60000000 };

/* The first steers right, and the second left. */
static void run_frame(Play *play, uint64_t since_us, const char *awaited) {
    if (process_now_us() > since_us + PATIENCE_US) fail_msg("still waiting for %s", awaited);
    Input right = {.accel = ACCEL_MAX}, left = {.accel = -ACCEL_MAX};
    uv_sleep(2);
    play_update(play, process_now_us(),
                (Intent[]){{.next = right, .held = right}, {.next = left, .held = left}});
}

#define play_until(play, condition)                                                                          \
    for (uint64_t since = process_now_us(); !(condition);) run_frame(play, since, #condition)

static const RoomView *room_of(const Visit *visit, int player) {
    return player < visit->visitor_count ? session_room(visit->visitors[player].session) : NULL;
}

static bool has_moved(const Visitor *visitor) {
    return visitor->has_scene && visitor->scene.world->tick > 0;
}

static void two_local_players_share_a_room_and_each_steers_their_own_racer(void **folder) {
    Play play = {.locals = {.profile = path_join(*folder, "."), .count = 2}};
    play.locals.players[0] = (LocalPlayer){identity_create(), {.name = "Ann"}};
    play.locals.players[1] = (LocalPlayer){identity_create(), {.name = "Bo"}};
    Visit *visit = play.visit = visit_quick_race(&play.locals);
    play_until(&play, room_of(visit, 0) && room_of(visit, 1));
    play_until(&play, session_catalog(visit_session(visit)));
    assert_true(session_catalog(visit_session(visit))->count > 0);

    session_request(visit_session(visit), &(Request){.kind = REQUEST_OPEN_PRIVATE});
    play_until(&play, room_of(visit, 1)->is_private);
    assert_string_equal(room_of(visit, 1)->name, visit->address.room);

    visit_toggle_ready(visit);
    play_until(&play, has_moved(&visit->visitors[0]) && has_moved(&visit->visitors[1]));
    const Scene *ann = &visit->visitors[0].scene, *bo = &visit->visitors[1].scene;
    assert_int_equal(ann->racer_count, 7);
    assert_int_equal(ann->stage->rules, RULES_PARTY);
    assert_string_equal(ann->racers[ann->focus].entrant->name, "Ann");
    assert_string_equal(bo->racers[bo->focus].entrant->name, "Bo");
    assert_true(ann->world->velocity.x > 0 && bo->world->velocity.x < 0);
    visit_destroy(visit);
}

static void records_that_cannot_be_opened_are_the_visits_problem(void **folder) {
    Play play = {.locals = {.profile = path_join(*folder, "."), .count = 1}};
    assert_true(file_write(path_join(*folder, "server").text, bytes_of_text("a file"), 0644, &(Error){0}));
    play.visit = visit_quick_race(&play.locals);
    play_until(&play, play.visit->news & NEWS_ENDED);
    assert_contains(play.visit->problem.text, "server");
    assert_false(visit_can_reconnect(play.visit));
    visit_destroy(play.visit);
}

int main(void) {
    process_start();
    const struct CMUnitTest tests[] = {
        scratch_test(two_local_players_share_a_room_and_each_steers_their_own_racer),
        scratch_test(records_that_cannot_be_opened_are_the_visits_problem),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    report_finish();
    return failures;
}
