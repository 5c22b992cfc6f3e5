/* The loop that calls the game once for each frame. */
#pragma once

#include "client/platform/window.h"

typedef struct {
    void *context;
    /* False once the game has ended. A hidden window still gets frames, though fewer. */
    bool (*frame)(void *context, uint64_t now_us);
    /* Releases the context, and gives the program's exit status. */
    int (*finish)(void *context);
} Loop;

/* Returns what `finish` gave. In a browser it never returns, so the context must not be on the stack. */
int loop_run(Window *window, Loop loop);
