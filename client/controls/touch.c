#include "client/controls/touch.h"

/* Small keys come later in the order of controls, and lie on top of the wide ones for steering. */
static Control control_at(const TouchKeys *keys, SDL_FPoint at) {
    for (int control = CONTROL_COUNT - 1; control >= 0; control--)
        if (SDL_PointInFRect(&at, &keys->of[control])) return control;
    return CONTROL_COUNT;
}

Control touch_note(Touch *touch, const SDL_TouchFingerEvent *event) {
    int finger = 0;
    while (finger < touch->count && touch->fingers[finger].id != event->fingerId) finger++;
    if (event->type == SDL_FINGERDOWN && finger == touch->count && finger < FINGERS_MAX) touch->count++;
    if (finger == touch->count) return CONTROL_COUNT;
    touch->fingers[finger].id = event->fingerId;
    touch->fingers[finger].at = (SDL_FPoint){event->x, event->y};
    if (event->type == SDL_FINGERUP) touch->fingers[finger] = touch->fingers[--touch->count];
    return event->type == SDL_FINGERDOWN ? control_at(&touch->keys, touch->fingers[finger].at)
                                         : CONTROL_COUNT;
}

bool touch_holds(const Touch *touch, Control control) {
    for (int finger = 0; finger < touch->count; finger++)
        if (control_at(&touch->keys, touch->fingers[finger].at) == control) return true;
    return false;
}
