/* The running game: its devices, its profile, and a stack of screens of which the top one shows.
 * It reads no clock, so a test can run it at any frame rate. */
#pragma once

#include "client/platform/abilities.h"
#include "client/platform/window.h"
#include "client/play/play.h"
#include "client/profile/profile.h"
#include "client/screens/options.h"
#include "client/screens/showing.h"
#include "client/ui/toast.h"
#include "client/ui/ui.h"
#include "shared/language/language.h"

enum { SCREENS_MAX = 12 };

typedef struct App App;

typedef struct {
    /* Draws the screen and acts on its widgets. It calls app_show() first. */
    void (*show)(App *app, void *state);
    /* Optional. Runs before every frame, also under another screen and in a hidden window. */
    void (*update)(App *app, void *state);
    /* Optional. Releases what the state owns. It may open a screen in its place. */
    void (*close)(App *app, void *state);
    /* Optional. Sees each event before the widgets do, while it is on top. True if it has used it up. */
    bool (*take_event)(App *app, void *state, const SDL_Event *event);
} ScreenType;

typedef struct {
    const ScreenType *type;
    void *state;
    /* What was showing when this screen opened, to go back to. */
    Showing beneath;
    UiFocus focus_beneath;
} Screen;

/* What a frame of a race should sound and feel like. */
typedef struct {
    unsigned heard, felt[LOCAL_PLAYERS_MAX]; /* Each a set of Event. */
    Sound clock, item;                       /* Or SOUND_COUNT. */
} RaceCues;

/* One who shares the first player's screen. */
typedef struct {
    int number; /* Of their folder in the profile; it stays when others leave. */
    Profile profile;
    Identity identity;
} Guest;

struct App {
    GameOptions options;
    Abilities abilities;
    Profile profile;
    Language system_language;
    bool unnamed;             /* The name in the settings is only our suggestion. */
    Guest guests[GUESTS_MAX]; /* As many as the controls have seats. */
    bool newcomer;            /* They had never finished a race when the game started. */
    Play play;
    Window window;
    Canvas *canvas;
    Controls *controls;
    Audio *audio;
    Ui ui;
    Toast toast;

    Screen screens[SCREENS_MAX];
    int screen_count, screens_staying;
    Showing showing;
    float screen_age; /* In seconds. */

    uint64_t now_us, started_us;
    float frame_seconds;
    bool debug_overlay, network_overlay, screenshot_wanted;
    /* A screen sets these in every frame that it wants them. While steering, only pausing reaches the
     * widgets. */
    Music music;
    RaceCues cues;
    bool steering;
    TouchKeys touch_keys;

    Error failure; /* Why the game ends, or empty. */
};

/* Copies `options`. NULL on failure. */
App *app_create(const GameOptions *options, Error *error);
void app_destroy(App *app); /* Saves the settings. Accepts NULL. */

/* The app frees `state`, which may be NULL, after closing the screen. */
void app_open_screen(App *app, const ScreenType *type, void *state);
/* These four take effect once the calling screen has returned. */
void app_close_screen(App *app);
void app_close_screens_over(App *app, const void *state);
void app_quit(App *app);
void app_fail(App *app, const Error *error);

/* Closes the screens that those have asked to. */
void app_settle_screens(App *app);

/* Says what is showing. Something new is reported, and starts the focus afresh. */
void app_show(App *app, Showing showing);
/* Tells the player, and standard error, of something that failed without ending the game. */
void app_warn(App *app, const Error *warning);
/* Warns of whatever the skin lacks. */
bool app_wear_skin(App *app, const char *atlas_path, Error *error);
void app_save_settings(App *app);
/* Gives a name and a character to one who has none. */
void app_suggest_racer(Settings *settings);
LocalPlayer app_local_player(const Identity *identity, const Settings *settings);
/* Brings play up to date with the settings: the player's name and character, and ghosts. */
void app_apply_settings(App *app);
/* The time for decoration, which stands still under reduced motion. */
float app_animation_seconds(const App *app);

/* The player, as races show them. */
static inline const Entrant *app_entrant(const App *app) {
    return &app->play.locals.players[0].entrant;
}

static inline uint64_t app_now_ms(const App *app) {
    return app->now_us / 1000;
}
