#include "client/platform/tilt.h"

#include <SDL.h>

#include "client/platform/web/browser.h"
#include "shared/base/memory.h"

struct Tilt {
    SDL_Event reading;
};

Tilt *tilt_open(void) {
    return browser_has_tilt() ? NEW(Tilt) : NULL;
}

void tilt_close(Tilt *tilt) {
    if (tilt) tilt_set_wanted(tilt, false);
    free(tilt);
}

void tilt_set_wanted(Tilt *tilt, bool wanted) {
    tilt->reading.type = SDL_SENSORUPDATE;
    if (browser_read_tilt(wanted, tilt->reading.sensor.data)) SDL_PushEvent(&tilt->reading);
}
