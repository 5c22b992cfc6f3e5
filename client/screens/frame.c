#include "client/screens/frame.h"

#include "client/platform/report.h"
#include "client/screens/guests.h"
#include "client/screens/screens.h"
#include "client/screens/screenshot.h"
#include "shared/language/language.h"

static void keep_time(App *app, uint64_t now_us) {
    if (app->now_us == 0) app->started_us = app->now_us = now_us;
    app->frame_seconds = fminf((float)(now_us - app->now_us) / 1e6F, 0.1F);
    app->screen_age += app->frame_seconds;
    app->now_us = now_us;
}

static void toggle(bool *on) {
    *on = !*on;
}

static bool take_function_key(App *app, const SDL_KeyboardEvent *key) {
    Settings *settings = &app->profile.settings;
    bool alt_enter = key->keysym.sym == SDLK_RETURN && (key->keysym.mod & KMOD_ALT);
    if (key->repeat) return false;
    switch (alt_enter ? SDLK_F11 : key->keysym.sym) {
    case SDLK_F2: toggle(&app->network_overlay); return true;
    case SDLK_F3: toggle(&app->debug_overlay); return true;
    case SDLK_F10:
        toggle(&settings->volumes.muted);
        toast_show(&app->toast, TOAST_NEWS, settings->volumes.muted ? _("Sound off") : _("Sound on"));
        app_save_settings(app);
        return true;
    case SDLK_F11: toggle(&settings->fullscreen); return true;
    case SDLK_F12: app->screenshot_wanted = true; return true;
    default: return false;
    }
}

static bool screen_takes_event(App *app, const SDL_Event *event) {
    if (app->screen_count == 0 || app->screens_staying < app->screen_count) return false;
    const Screen *top = &app->screens[app->screen_count - 1];
    return top->type->take_event && top->type->take_event(app, top->state, event);
}

static void take_event(App *app, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && take_function_key(app, &event->key)) return;
    if (controls_handle_event(app->controls, event, app_now_ms(app))) return;
    if (screen_takes_event(app, event)) return;
    switch (event->type) {
    case SDL_DROPFILE:
        dropped_file_open(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_QUIT: app_quit(app); break;
    case SDL_RENDER_DEVICE_RESET: canvas_forget_textures(app->canvas); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED)
            play_pause(&app->play);
        break;
    default:
        if (!app->steering || event->type != SDL_KEYDOWN) ui_handle_event(&app->ui, event);
    }
}

/* In a race nothing but the menu's key is worth a frame's delay to the keys that follow it. */
static bool widgets_have_event(const App *app) {
    return app->steering ? app->ui.event.kind == UI_ACTION : ui_has_event(&app->ui);
}

/* A key that steers the menu, such as W, is not also a letter. */
static void take_action(App *app) {
    if (widgets_have_event(app) && app->ui.event.kind != UI_LETTER) return;
    MenuAction action = controls_take_action(app->controls, app_now_ms(app));
    if (!app->steering || action == MENU_BACK || action == MENU_PAUSE || action == MENU_RESTART)
        ui_post_action(&app->ui, action);
}

/* Stops at the first event for the widgets, so that the next one meets whatever that one changed. */
static void take_events(App *app) {
    /* SDL_PollEvent() would take up where the last frame stopped, and leave newer events for the next. */
    SDL_PumpEvents();
    /* Whether a key types or steers is known only once the newly focused widget has shown. */
    if (app->ui.focus_moved && window_is_visible(&app->window)) return;
    for (bool more = true; more && !widgets_have_event(app);) {
        SDL_Event event;
        more = SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;
        if (more) take_event(app, &event);
        take_action(app);
    }
}

static void follow_window(App *app) {
    Settings *settings = &app->profile.settings;
    WindowShape shape = {settings->width, settings->height, settings->fullscreen};
    window_sync(&app->window, &shape);
    settings->width = shape.width;
    settings->height = shape.height;
    settings->fullscreen = shape.fullscreen;
    const Window *window = &app->window;
    canvas_set_device(app->canvas, (CanvasDevice){window->handheld, window->unsafe.left, window->unsafe.top,
                                                  window->unsafe.right, window->unsafe.bottom});
}

static void update_screens(App *app) {
    if (*app->play.warning.text) app_warn(app, &app->play.warning);
    guests_follow_visit(app);
    for (int i = 0; i < app->screens_staying; i++)
        if (app->screens[i].type->update) app->screens[i].type->update(app, app->screens[i].state);
    app_settle_screens(app);
}

static void show_top_screen(App *app) {
    const Screen *top = &app->screens[app->screen_count - 1];
    app->music = MUSIC_MENU;
    app->cues = (RaceCues){.clock = SOUND_COUNT, .item = SOUND_COUNT};
    app->steering = false;
    app->touch_keys = (TouchKeys){0};
    app->ui.pad_in_use = controls_pad_in_use(app->controls, 0);
    app->ui.touch_in_use = controls_touch_in_use(app->controls, app->window.handheld);
    canvas_begin(app->canvas);
    ui_begin(&app->ui, app_animation_seconds(app));
    top->type->show(app, top->state);
    ui_end(&app->ui);
    if (app->screenshot_wanted) screenshot_save(app);
    toast_draw(&app->toast, app->canvas, app->frame_seconds);
    SDL_RenderPresent(app->window.renderer);
    if (app->now_us == app->started_us) report("shown");
    controls_set_typing(app->controls, app->ui.typing);
    controls_set_touch_keys(app->controls, &app->touch_keys);
    window_set_steering(&app->window, app->steering);
    window_name_focus(&app->window, ui_focused_label(&app->ui));
}

static void rumble(Controls *controls, int player, unsigned events) {
    if (events & (EVENT_HIT | EVENT_DEATH | EVENT_FROZEN))
        controls_rumble(controls, player, 0.9F, 250);
    else if (events & (EVENT_SPRING | EVENT_FINISH | EVENT_WARNED))
        controls_rumble(controls, player, 0.5F, 150);
    else if (events & EVENT_PERFECT)
        controls_rumble(controls, player, 0.25F, 60);
}

static void play_cues(App *app) {
    for (int player = 0; player <= guests_count(app); player++)
        rumble(app->controls, player, app->cues.felt[player]);
    audio_play_events(app->audio, app->cues.heard);
    if (app->cues.item != SOUND_COUNT) audio_play(app->audio, app->cues.item);
    if (app->cues.clock != SOUND_COUNT) audio_play(app->audio, app->cues.clock);
    if (app->ui.feedback != SOUND_COUNT) audio_play(app->audio, app->ui.feedback);
    audio_set_volumes(app->audio, app->profile.settings.volumes);
    audio_set_music(app->audio, app->music);
}

bool game_frame(App *app, uint64_t now_us) {
    keep_time(app, now_us);
    take_events(app);
    follow_window(app);
    app_apply_settings(app);

    Intent intents[LOCAL_PLAYERS_MAX] = {0};
    for (int player = 0; player <= guests_count(app); player++) {
        Intent intent = controls_read(app->controls, player, app_now_ms(app));
        if (app->steering) intents[player] = intent;
    }
    play_update(&app->play, now_us, intents); /* Receives, steps and sends. */
    for (int player = 0; player < LOCAL_PLAYERS_MAX; player++)
        if (intents[player].used) controls_forget_taps(app->controls, player);

    update_screens(app);
    if (app->screen_count > 0 && window_is_visible(&app->window)) {
        show_top_screen(app);
        play_cues(app);
    }
    app->ui.event = (UiEvent){0};
    app_settle_screens(app);
    return app->screen_count > 0;
}
