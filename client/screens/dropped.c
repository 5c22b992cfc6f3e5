/* Opens a file that was dropped on the window: a level, a Tiled map, a replay or a skin. */
#include "client/platform/report.h"
#include "client/play/own_levels.h"
#include "client/screens/levels/levels.h"
#include "client/screens/screens.h"
#include "shared/base/text.h"
#include "shared/formats/level_file.h"
#include "shared/language/language.h"

/* Back to the title, unless that would end a race or a stay in a room. The editor saves as it closes. */
static bool make_room(App *app) {
    if (app->play.visit || app->play.trial || app->play.arcade) return false;
    app->screens_staying = 1;
    app_settle_screens(app);
    return true;
}

static bool open_level(App *app, const char *path, Error *error) {
    TiledReport map = {0};
    Level *level = level_load_reporting(path, &map, error);
    if (!level) return false;
    LevelOrigin origin = origin_of_file(level->mode, path);
    LibraryEntry entry = {.home = HOME_OWN};
    if (!*level->labels.title) TEXT_COPY(level->labels.title, origin.name);
    TEXT_COPY(entry.title.text, level->labels.title);
    entry.stage = stage_create(level, &origin, RULES_RACE, TIME_LIMIT_MAX);
    Path kept;
    bool saved = own_level_keep(app->profile.folder.text, level, origin.name, &kept, error);
    if (saved) {
        entry.path = kept.text;
        report("level_kept path=%s", kept.text);
        toast_show(&app->toast, TOAST_NEWS, _("It is now among your levels."));
        for (int i = map.warning_count - 1; i >= 0; i--) app_warn(app, &map.warnings[i]);
    }
    if (saved && make_room(app)) {
        levels_screen_open(app);
        level_page_open(app, &entry);
    }
    stage_release(entry.stage);
    return saved;
}

static bool open_replay(App *app, const char *path, Error *error) {
    if (!make_room(app) && (app->steering || app->play.viewer))
        return fail(error, "%s", N_("Drop the replay again when this race is over."));
    return viewer_open_file(app, path, error);
}

static bool open_file(App *app, const char *path, Error *error) {
    Path atlas = path_join(path, "hoprace.atlas");
    if (file_exists(atlas.text)) path = atlas.text;
    if (!file_check_regular(path, error)) return false;
    if (text_ends_with(path, ".atlas")) return app_wear_skin(app, path, error);
    if (text_ends_with(path, REPLAY_ENDING)) return open_replay(app, path, error);
    if (level_is_file_name(path_name(path)) || text_ends_with(path, ".txt"))
        return open_level(app, path, error);
    return fail(error, N_("%s is not a level, a Tiled map, a replay or a skin's atlas."), path_name(path));
}

void dropped_file_open(App *app, const char *path) {
    Error error;
    if (!open_file(app, path, &error)) app_warn(app, &error);
}
