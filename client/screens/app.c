#include "client/screens/app.h"

#include <sodium.h>
#include <stdio.h>

#include "client/draw/skin.h"
#include "client/draw/typeset.h"
#include "client/platform/report.h"
#include "client/view/characters.h"
#include "protocol/seal/key_file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/language/retell.h"

/* Beyond this a float cannot tell one frame's time from the next. */
#define ANIMATION_PERIOD_US (3600 * UINT64_C(1000000))
#define TEXT_SIZE_STEP 0.15F

void app_warn(App *app, const Error *warning) {
    report_problem(warning);
    toast_show(&app->toast, TOAST_WARNING, retell(warning->text).text);
}

void app_save_settings(App *app) {
    Error error;
    app->profile.settings.controls = *controls_settings(app->controls);
    if (!profile_save_settings(&app->profile, &error)) app_warn(app, &error);
}

void app_suggest_racer(Settings *settings) {
    if (*settings->name) return;
    settings->character = (int)randombytes_uniform(CAST_SIZE);
    snprintf(settings->name, sizeof settings->name, "%s %d", character_name(settings->character),
             10 + (int)randombytes_uniform(90));
}

LocalPlayer app_local_player(const Identity *identity, const Settings *settings) {
    LocalPlayer player = {*identity, {.key = identity->key, .character = (uint8_t)settings->character}};
    TEXT_COPY(player.entrant.name, settings->name);
    return player;
}

static void warn_of_skin(void *app, const char *line) {
    Error warning;
    error_set(&warning, "%s", line);
    app_warn(app, &warning);
}

/* The first of the player's preferences that the game speaks. */
static Language find_system_language(void) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    int found = -1;
    for (const SDL_Locale *at = locales; at && at->language && found < 0; at++)
        found = language_find(at->language);
    SDL_free(locales);
    return found < 0 ? LANGUAGE_ENGLISH : (Language)found;
}

bool app_wear_skin(App *app, const char *atlas_path, Error *error) {
    return skin_load(app->canvas, atlas_path, warn_of_skin, app, error);
}

static bool start(App *app, Error *error) {
    Settings *settings = &app->profile.settings;
    Error warning;
    if (!profile_open(&app->profile, app->options.profile, error)) return false;
    if (!profile_load(&app->profile, &warning)) app_warn(app, &warning);
    app->unnamed = !*settings->name && !app->options.name;
    app_suggest_racer(settings);
    if (app->options.name) unicode_clean(settings->name, NAME_CHARACTERS, app->options.name);
    Path key = profile_path(&app->profile, KEY_FILE);
    app->play.locals = (Locals){.profile = app->profile.folder, .count = 1};
    if (!key_file_load(key.text, &app->play.locals.players[0].identity, error)) return false;
    app->system_language = find_system_language();
    app_apply_settings(app);
    WindowShape shape = {settings->width, settings->height, settings->fullscreen};
    if (!window_open(&app->window, shape, error)) return false;

    app->canvas = canvas_create(app->window.renderer, cast_and_scenery(), error);
    if (!app->canvas) return false;
    if (app->options.skin && !app_wear_skin(app, app->options.skin, error)) return false;
    app->window.handheld |= app->options.touch;
    app->ui = (Ui){.canvas = app->canvas};
    app->audio = audio_create(settings->volumes);
    app->controls = controls_create();
    *controls_settings(app->controls) = settings->controls;
    return true;
}

App *app_create(const GameOptions *options, Error *error) {
    App *app = NEW(App);
    app->options = *options;
    app->abilities = platform_abilities();
    if (start(app, error)) return app;
    app_destroy(app);
    return NULL;
}

void app_settle_screens(App *app) {
    while (app->screen_count > app->screens_staying) {
        Screen screen = app->screens[--app->screen_count];
        app->screens[app->screen_count] = (Screen){0};
        int depth = app->screen_count;
        if (screen.type->close) screen.type->close(app, screen.state);
        free(screen.state);
        bool replaced = app->screen_count > depth;
        if (replaced) app->screens[depth].beneath = screen.beneath;
        if (replaced || depth == 0 || depth > app->screens_staying || !screen.beneath) continue;
        app_show(app, screen.beneath);
        app->ui.focus = screen.focus_beneath;
    }
}

void app_destroy(App *app) {
    if (!app) return;
    app_quit(app);
    app_settle_screens(app);
    if (app->controls) app_save_settings(app);
    controls_destroy(app->controls);
    audio_destroy(app->audio);
    canvas_destroy(app->canvas);
    window_close(&app->window);
    free(app);
}

void app_open_screen(App *app, const ScreenType *type, void *state) {
    SDL_assert_release(app->screen_count < SCREENS_MAX);
    app->screens[app->screen_count++] = (Screen){type, state, app->showing, app->ui.focus};
    app->screens_staying = app->screen_count;
}

void app_close_screen(App *app) {
    app->screens_staying = app->screen_count - 1;
}

void app_close_screens_over(App *app, const void *state) {
    while (app->screens_staying > 0 && app->screens[app->screens_staying - 1].state != state)
        app->screens_staying--;
}

void app_quit(App *app) {
    app->screens_staying = 0;
}

void app_fail(App *app, const Error *error) {
    app->failure = *error;
    app_quit(app);
}

void app_show(App *app, Showing showing) {
    if (app->showing == showing) return;
    app->showing = showing;
    app->screen_age = 0;
    ui_reset_focus(&app->ui);
    report("screen name=%s", showing_name(showing));
}

void app_apply_settings(App *app) {
    const Settings *settings = &app->profile.settings;
    LocalPlayer *player = &app->play.locals.players[0];
    *player = app_local_player(&player->identity, settings);
    app->play.ghosts = settings->ghosts;
    language_choose(settings->language ? (Language)(settings->language - 1) : app->system_language);
    if (app->canvas) canvas_enlarge_text(app->canvas, TEXT_SIZE_STEP * (float)settings->text_size);
}

float app_animation_seconds(const App *app) {
    if (app->profile.settings.reduced_motion) return 0;
    return (float)((app->now_us - app->started_us) % ANIMATION_PERIOD_US) / 1e6F;
}
