#include "client/screens/guests.h"

#include <stdio.h>
#include <string.h>

#include "client/platform/report.h"
#include "client/view/cast.h"
#include "protocol/seal/key_file.h"
#include "shared/language/language.h"

static int free_number(const App *app) {
    int number = 2;
    for (int pass = 0; pass < guests_count(app); pass++)
        for (int i = 0; i < guests_count(app); i++) number += app->guests[i].number == number;
    return number;
}

static bool character_is_taken(const App *app, int character) {
    bool taken = app->profile.settings.character % CAST_SIZE == character;
    for (int i = 0; i < guests_count(app); i++)
        taken |= app->guests[i].profile.settings.character % CAST_SIZE == character;
    return taken;
}

static void suggest_racer(const App *app, Settings *settings) {
    if (*settings->name) return;
    do {
        settings->name[0] = '\0';
        app_suggest_racer(settings);
    } while (character_is_taken(app, settings->character));
}

bool guests_add(App *app, Gadget gadget, Error *error) {
    Seats *seats = controls_seats(app->controls);
    Guest *guest = &app->guests[seats->count];
    char folder[32];
    guest->number = free_number(app);
    snprintf(folder, sizeof folder, "guests/%d", guest->number);
    if (!profile_open(&guest->profile, profile_path(&app->profile, folder).text, error) ||
        !key_file_load(profile_path(&guest->profile, KEY_FILE).text, &guest->identity, error))
        return false;
    Error warning;
    if (!profile_load(&guest->profile, &warning)) app_warn(app, &warning);
    suggest_racer(app, &guest->profile.settings);
    seats->guests[seats->count++] = gadget;
    report("guest_seated player=%d name=%s", seats->count + 1, guest->profile.settings.name);
    return true;
}

void guests_remove(App *app, int player) {
    Seats *seats = controls_seats(app->controls);
    size_t after = (size_t)(seats->count-- - player);
    memmove(&seats->guests[player - 1], &seats->guests[player], after * sizeof(Gadget));
    memmove(&app->guests[player - 1], &app->guests[player], after * sizeof(Guest));
    report("guest_left player=%d", player + 1);
}

void guests_commit(App *app) {
    Locals *locals = &app->play.locals;
    locals->count = 1;
    for (Guest *guest = app->guests; guest < app->guests + guests_count(app); guest++) {
        Error error;
        if (!profile_save_settings(&guest->profile, &error)) app_warn(app, &error);
        locals->players[locals->count++] = app_local_player(&guest->identity, &guest->profile.settings);
    }
}

static void show_out(App *app, const Visitor *visitor) {
    for (int i = 0; i < guests_count(app); i++) {
        if (!player_key_equal(&app->guests[i].identity.key, &visitor->key)) continue;
        Error warning;
        error_set(&warning, N_("%s cannot stay: %s"), app->guests[i].profile.settings.name,
                  session_problem(visitor->session));
        app_warn(app, &warning);
        guests_remove(app, i + 1);
        guests_commit(app);
    }
}

void guests_follow_visit(App *app) {
    const Visit *visit = app->play.visit;
    for (int i = 1; visit && i < visit->visitor_count; i++)
        if (visit_has_turned_away(visit, i)) show_out(app, &visit->visitors[i]);
}
