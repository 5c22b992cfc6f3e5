/* A message that shows for a few seconds over whatever screen is up. */
#pragma once

#include "client/draw/canvas.h"

typedef enum { TOAST_NEWS, TOAST_WARNING } ToastKind;

typedef struct {
    ToastKind kind;
    char text[sizeof(Error)];
    float seconds_left;
} Toast;

/* Copies `text`, replacing any message that still shows. */
void toast_show(Toast *toast, ToastKind kind, const char *text);
void toast_draw(Toast *toast, Canvas *canvas, float frame_seconds);
