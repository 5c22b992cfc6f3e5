#include "client/platform/loop.h"

#include "client/platform/desktop/pace.h"
#include "shared/os/process.h"
#ifdef _WIN32
#include "client/platform/desktop/windows/messages.h"
#endif

/* A hidden window still sends its input as often as the server expects it. */
enum { USUAL_REFRESH_RATE = 60, HIDDEN_REFRESH_RATE = 30 };

static uint64_t frame_period_us(const Window *window) {
    if (!window_is_visible(window)) return 1000000 / HIDDEN_REFRESH_RATE;
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 &&
                 mode.refresh_rate > 0;
    /* A little faster than the display, so that where vsync works it alone sets the pace. */
    return 1000000 / (uint64_t)((known ? mode.refresh_rate : USUAL_REFRESH_RATE) + 1);
}

void pace_wait_for_frame(Window *window) {
    uint64_t now_us = process_now_us();
    window->frame_due_us += frame_period_us(window);
    if (window->frame_due_us > now_us)
        SDL_Delay((Uint32)((window->frame_due_us - now_us) / 1000));
    else
        window->frame_due_us = now_us;
}

static bool run_frame(const Loop *loop) {
#ifdef _WIN32
    if (!messages_deliver(loop)) return false;
#endif
    return loop->frame(loop->context, process_now_us());
}

int loop_run(Window *window, Loop loop) {
    while (run_frame(&loop)) pace_wait_for_frame(window);
    return loop.finish(loop.context);
}
