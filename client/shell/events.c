#include "client/shell/events.h"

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
        toast_show(&app->toast, TOAST_NEWS, settings->volumes.muted ? "Sound off" : "Sound on");
        return true;
    case SDLK_F11: toggle(&settings->fullscreen); return true;
    case SDLK_F12: app->screenshot_wanted = true; return true;
    default: return false;
    }
}

static void take_event(App *app, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && take_function_key(app, &event->key)) return;
    if (controls_handle_event(app->controls, event, app_now_ms(app))) return;
    switch (event->type) {
    case SDL_QUIT: app_quit(app); break;
    case SDL_RENDER_DEVICE_RESET: canvas_forget_textures(app->canvas); break;
    case SDL_WINDOWEVENT:
        app->lost_focus |= event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                           event->window.event == SDL_WINDOWEVENT_MINIMIZED;
        break;
    default:
        if (!app->steering || event->type != SDL_KEYDOWN) ui_handle_event(&app->ui, event);
    }
}

/* A key that steers the menu, such as W, is not also a letter. */
static void take_action(App *app) {
    if (ui_has_event(&app->ui) && app->ui.event.kind != UI_LETTER) return;
    MenuAction action = controls_take_action(app->controls, app_now_ms(app));
    if (!app->steering || action == MENU_BACK || action == MENU_PAUSE) ui_post_action(&app->ui, action);
}

void events_take(App *app) {
    app->lost_focus = false;
    /* SDL_PollEvent() would take up where the last frame stopped, and leave newer events for the next. */
    SDL_PumpEvents();
    /* Whether a key types or steers is known only once the newly focused widget has shown. */
    if (app->ui.focus_moved && window_is_visible(&app->window)) return;
    for (bool more = true; more && !ui_has_event(&app->ui);) {
        SDL_Event event;
        more = SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;
        if (more) take_event(app, &event);
        take_action(app);
    }
}

void events_follow_typing(App *app) {
    bool typing = app->ui.typing;
    controls_set_typing(app->controls, typing);
    if (typing) {
        SDL_Rect caret = canvas_to_window(app->canvas, app->ui.caret_box);
        SDL_SetTextInputRect(&caret);
    }
    if (typing && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!typing && SDL_IsTextInputActive()) SDL_StopTextInput();
    SDL_ShowCursor(app->steering ? SDL_DISABLE : SDL_ENABLE);
}
