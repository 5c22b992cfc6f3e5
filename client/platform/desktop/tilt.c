#include "client/platform/tilt.h"

#include <SDL.h>

#include "shared/base/memory.h"

struct Tilt {
    int device;
    SDL_Sensor *sensor; /* Open only while wanted, since it drains the battery. */
};

Tilt *tilt_open(void) {
    if (SDL_InitSubSystem(SDL_INIT_SENSOR) != 0) return NULL;
    for (int device = 0; device < SDL_NumSensors(); device++)
        if (SDL_SensorGetDeviceType(device) == SDL_SENSOR_ACCEL)
            return memory_copy(&(Tilt){.device = device}, sizeof(Tilt));
    SDL_QuitSubSystem(SDL_INIT_SENSOR);
    return NULL;
}

void tilt_close(Tilt *tilt) {
    if (!tilt) return;
    tilt_set_wanted(tilt, false);
    SDL_QuitSubSystem(SDL_INIT_SENSOR);
    free(tilt);
}

void tilt_set_wanted(Tilt *tilt, bool wanted) {
    if (wanted == (tilt->sensor != NULL)) return;
    if (tilt->sensor) SDL_SensorClose(tilt->sensor);
    tilt->sensor = wanted ? SDL_SensorOpen(tilt->device) : NULL;
}
