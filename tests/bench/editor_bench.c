/* What a frame of the editor costs on SDL's software renderer, on a course and a tower at the size limits,
 * while the mouse draws, the whole level is dragged, the view scrolls and zooms, edits are undone and saved,
 * and a route is looked for.
 */
#include <stdio.h>

#include "client/screens/editor/state.h"
#include "client/screens/frame.h"
#include "client/screens/levels/levels.h"
#include "shared/base/rng.h"
#include "tests/bench/frame_times.h"
#include "tests/unit/app/screens/driver.h"
#include "tests/unit/scratch.h"

#define TARGET_MS (1000.0 / 60)
enum { FRAME_US = 16667, ROUNDS = 14, ROUND_FRAMES = 100, STROKE_FRAMES = 40, FRAMES_MAX = 10000 };

/* Solid ground, and above it floors and blocks all the way up. */
static Blueprint *largest_course(Rng *rng) {
    Blueprint *blueprint = blueprint_blank(MODE_RUN);
    for (int row = 0; row < ROWS_MAX; row++) {
        for (int column = 0; column < COLUMNS_MAX; column++) {
            Cell cell = row < 2                ? CELL_BLOCK
                        : row < 5              ? CELL_EMPTY
                        : rng_percent(rng, 25) ? CELL_BLOCK
                        : rng_percent(rng, 15) ? CELL_ONE_WAY
                                               : CELL_EMPTY;
            if (row == 3 && column % 4 == 0) cell = CELL_COIN;
            blueprint_set_cell(blueprint, (GridSlot){column, row},
                               column == COLUMNS_MAX - 1 ? CELL_FINISH : cell);
        }
    }
    return blueprint;
}

static Blueprint *largest_tower(Rng *rng) {
    Blueprint *blueprint = blueprint_blank(MODE_CLIMB);
    blueprint->castle.y = TOWER_TOP;
    for (int kind = 0; kind < OBJECT_KINDS; kind++)
        for (int i = 1; i <= OBJECTS_MAX; i++)
            blueprint_add_object(
                blueprint, kind,
                (Object){.x = rng_between(rng, 1, 9) * UNIT, .y = i * 3900 * MILLI + kind * UNIT});
    return blueprint;
}

static void act(EditorScreen *screen, int round, int frame) {
    SDL_MouseButtonEvent button = {.button = SDL_BUTTON_LEFT, .x = 500 + 7 * frame, .y = 200 + 5 * frame};
    if (frame == 0 || frame == STROKE_FRAMES) {
        palette_choose_place(&screen->editor, round % 3 == 0   ? TOOL_PLACES
                                              : round % 3 == 1 ? TOOL_ERASE
                                                               : TOOL_SELECT);
        if (frame == 0 && round == ROUNDS - 1) editor_select_all(&screen->editor);
        button.type = frame == 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        SDL_PushEvent(&(SDL_Event){.button = button});
    } else if (frame < STROKE_FRAMES) {
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = button.x, .y = button.y}});
    } else if (frame == STROKE_FRAMES + 5 || frame == STROKE_FRAMES + 10) {
        driver_queue_key(frame == STROKE_FRAMES + 5 ? SDL_SCANCODE_Z : SDL_SCANCODE_Y, KMOD_NONE, true);
    } else if (frame == ROUND_FRAMES - 1) {
        screen->viewport.zoom = round % 7;
    } else {
        SDL_PushEvent(
            &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL,
                                   .preciseY = screen->editor.blueprint->mode == MODE_RUN ? -0.2F : 0.2F}});
    }
}

static bool measure(Driver *driver, Blueprint *blueprint) {
    static double times[FRAMES_MAX];
    App *app = driver->app;
    editor_screen_open(app, blueprint, NULL);
    EditorScreen *screen = app->screens[app->screen_count - 1].state;
    driver_wait_for(driver, "editor");
    int frames = 0;
    /* After the last round, it waits for the solver's verdict. */
    for (; frames < FRAMES_MAX && (frames < ROUNDS * ROUND_FRAMES || screen->scout.state <= SCOUT_SEARCHING);
         frames++) {
        if (frames < ROUNDS * ROUND_FRAMES) act(screen, frames / ROUND_FRAMES, frames % ROUND_FRAMES);
        driver->skipped_us += FRAME_US;
        double start = cpu_ms();
        if (!game_frame(app, app->now_us + FRAME_US)) exit(EXIT_FAILURE);
        times[frames] = cpu_ms() - start;
    }
    FrameTimes summary = frame_times_of(times, frames);
    printf("editor, %-5s 1280x720, %d frames, %u edits: mean %.2f ms, median %.2f, p99 %.2f, worst %.1f\n",
           MODE_NAMES[blueprint->mode], frames, screen->editor.revision, summary.mean, summary.median,
           summary.p99, times[frames - 1]);
    return summary.p99 <= TARGET_MS;
}

int main(void) {
    Path profile = scratch_folder();
    SDL_setenv("SDL_RENDER_DRIVER", "software", true);
    SDL_setenv("SDL_RENDER_VSYNC", "0", true);
    Driver driver = driver_start(profile.text, DEVICE_KEYBOARD, "127.0.0.1");
    SDL_SetWindowSize(driver.app->window.handle, 1280, 720);
    driver_frame(&driver);
    Rng rng = {1};
    bool good = measure(&driver, largest_course(&rng));
    good &= measure(&driver, largest_tower(&rng));
    driver_stop(&driver);
    scratch_remove_entry("", profile.text);
    if (!good) fprintf(stderr, "editor_bench: p99 is over %.1f ms\n", TARGET_MS);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
