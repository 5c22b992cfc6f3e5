#include "client/platform/loop.h"

#include "client/platform/web/browser.h"
#include "shared/os/process.h"

static Loop running;

static bool frame(void) {
    if (running.frame(running.context, process_now_us())) return true;
    running.finish(running.context);
    return false;
}

int loop_run(Window *window, Loop loop) {
    (void)window;
    running = loop;
    browser_run(frame);
}
