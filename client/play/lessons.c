#include "client/play/lessons.h"

#include <stdio.h>
#include <string.h>

#include "shared/formats/level_file.h"
#include "shared/language/language.h"
#include "shared/os/process.h"

/* clang-format off */
const Lesson LESSONS[LESSON_COUNT] = {
    {"first-hops", {
        {0, EVENT_COIN, N_("Steer to the coin"), N_("You bounce by yourself. Coins make you faster.")},
        {17, EVENT_WRAP, N_("Go through the wall"), N_("Leave by one side, and you come back at the other.")},
        {25, EVENT_SPRING, N_("Land on the spring"), N_("It throws you twice as high.")},
        {40, EVENT_CRUMBLE, N_("Try a cracked platform"), N_("It holds for one bounce.")},
        {55, EVENT_FINISH, N_("Reach the castle"), N_("Keep out of the squirrel's way as you rise.")}}},
    {"first-steps", {
        {0, EVENT_COIN, N_("Run right, and jump for the coin"), N_("Coins make you faster.")},
        {15, EVENT_COIN, N_("Hold Jump to leap"), N_("A tap is only a hop.")},
        {29, EVENT_CHECKPOINT, N_("Pass the flag"), N_("After a fall you come back here.")},
        {37, EVENT_CHECKPOINT, N_("Jump the spikes and the pit"), N_("Take off close to the edge.")},
        {62, EVENT_SPRING, N_("Step on the spring"), N_("It throws you twice as high.")},
        {79, EVENT_SURGE, N_("Run over the arrows"), N_("They speed you up for a second.")}}},
    {"nosedive", {
        {0, EVENT_DIVE, N_("Press Jump as you start to fall"), N_("A dive brings the next bounce sooner.")},
        {15, EVENT_DIVE, N_("Steer first, then dive"), N_("A dive goes straight down.")}}},
    {"tailwind", {
        {0, EVENT_SURGE, N_("Run over the arrows"), N_("They speed you up for a second.")},
        {27, EVENT_SPRING, N_("Jump onto the spring"), N_("The high road is the quick one.")}}},
    {"acorn-alley", {
        {0, EVENT_STOMP, N_("Land on a squirrel"), N_("From above it is a springboard. From below it bites.")},
        {33, EVENT_STOMP, N_("From one back to the next"), N_("Stay above a squirrel as you fall.")}}},
    {"crevasse", {
        {0, EVENT_DASH, N_("Press Jump again in the air"), N_("You dash the way that you steer, once a jump.")},
        {70, EVENT_DASH, N_("Arrows, jump, dash"), N_("Together they clear the widest gaps.")}}},
    {"bullseye", {
        {0, EVENT_LAUNCH, N_("Land on three middles in a row"), N_("The third perfect landing launches you.")},
        {20, EVENT_LAUNCH, N_("Now with steering"), N_("Aim for the middle of each new platform.")}}},
    {"chimneys", {
        {0, EVENT_WALL_JUMP, N_("Jump at the wall, and jump again"), N_("Keep steering toward it to climb.")},
        {57, EVENT_WALL_JUMP, N_("Climb the chimney"), N_("Jump off one wall, then off the other.")}}},
    {"fireflies", {
        {0, EVENT_COIN, N_("Fetch the coin on the right"), N_("Those platforms vanish for one second in three.")},
        {50, EVENT_FINISH, N_("Wait for the next to light up"), N_("A platform shivers before it goes.")}}},
};
/* clang-format on */

Coach coach_start(const Stage *stage) {
    for (const Lesson *lesson = LESSONS; lesson < LESSONS + LESSON_COUNT; lesson++)
        if (stage->origin.source == SOURCE_FILE && strcmp(stage->origin.name, lesson->level) == 0)
            return (Coach){.lesson = lesson, .advice = lesson->advice};
    return (Coach){0};
}

void coach_watch(Coach *coach, const Scene *scene) {
    if (!coach->lesson) return;
    const World *world = scene->world;
    if (!coach->done && (scene->events & coach->advice->deed)) {
        coach->done = true;
        coach->done_tick = world->tick;
    }
    Fixed reached = scene->stage->level->mode == MODE_CLIMB ? world->climb.best_landing : world->at.x;
    const Advice *next = coach->advice + 1;
    if (next->title && reached >= next->from * UNIT)
        *coach = (Coach){.lesson = coach->lesson, .advice = next};
}

const Lesson *coach_next_lesson(const Coach *coach) {
    return coach->lesson && coach->lesson + 1 < LESSONS + LESSON_COUNT ? coach->lesson + 1 : NULL;
}

Stage *lesson_stage(const Lesson *lesson, Error *error) {
    char name[64];
    snprintf(name, sizeof name, "levels/%s.level", lesson->level);
    Path path = process_asset_path(name);
    Level *level = level_load_raceable(path.text, error);
    if (!level) return NULL;
    LevelOrigin origin = origin_of_file(level->mode, path.text);
    return stage_create(level, &origin, RULES_RACE, TIME_LIMIT_MAX);
}
