#include "client/controls/pads.h"

Pad *pads_find(Pads *pads, SDL_JoystickID id) {
    for (int i = 0; i < pads->count; i++)
        if (pads->items[i].id == id) return &pads->items[i];
    return NULL;
}

void pads_add(Pads *pads, int device_index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (pads->count == PADS_MAX || pads_find(pads, id)) return;
    SDL_GameController *device = SDL_GameControllerOpen(device_index);
    if (device) pads->items[pads->count++] = (Pad){.device = device, .id = id};
}

void pads_remove(Pads *pads, SDL_JoystickID id) {
    Pad *pad = pads_find(pads, id);
    if (!pad) return;
    SDL_GameControllerClose(pad->device);
    *pad = pads->items[--pads->count];
}

void pads_close(Pads *pads) {
    while (pads->count > 0) pads_remove(pads, pads->items[0].id);
}

void pads_release(Pads *pads) {
    for (int i = 0; i < pads->count; i++)
        pads->items[i] = (Pad){.device = pads->items[i].device, .id = pads->items[i].id};
}

bool pads_can_tilt(const Pads *pads) {
    for (int i = 0; i < pads->count; i++)
        if (SDL_GameControllerHasSensor(pads->items[i].device, SDL_SENSOR_ACCEL)) return true;
    return false;
}

void pads_enable_tilt(Pads *pads, bool enabled) {
    for (int i = 0; i < pads->count; i++) {
        SDL_GameController *device = pads->items[i].device;
        if (SDL_GameControllerHasSensor(device, SDL_SENSOR_ACCEL))
            SDL_GameControllerSetSensorEnabled(device, SDL_SENSOR_ACCEL, enabled ? SDL_TRUE : SDL_FALSE);
    }
}
