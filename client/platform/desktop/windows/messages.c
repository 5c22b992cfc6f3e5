#include "client/platform/desktop/windows/messages.h"

#include <windows.h>

#include "shared/os/process.h"

/* A timer's function is given no context, and there is one window. */
static struct {
    const Loop *loop;
    bool running;
} held;

static void CALLBACK run_held_frame(HWND window, UINT message, UINT_PTR timer, DWORD time) {
    (void)window, (void)message, (void)timer, (void)time;
    if (held.loop && held.running) held.running = held.loop->frame(held.loop->context, process_now_us());
}

/* While the window is dragged or resized, DispatchMessage() does not return, but timers still fire. So
 * messages are taken here, between frames, and not by SDL in the middle of one. */
bool messages_deliver(const Loop *loop) {
    SDL_SetHint(SDL_HINT_WINDOWS_ENABLE_MESSAGELOOP, "0");
    held.loop = loop;
    held.running = true;
    UINT_PTR timer = SetTimer(NULL, 0, USER_TIMER_MINIMUM, run_held_frame);
    for (MSG message; PeekMessageW(&message, NULL, 0, 0, PM_REMOVE);) {
        if (message.message == WM_TIMER && message.wParam == timer) break; /* Nothing holds us. */
        TranslateMessage(&message);
        DispatchMessageW(&message);
    }
    KillTimer(NULL, timer);
    held.loop = NULL;
    return held.running;
}
