/* Writes the editor's work to the profile as it goes. A file is replaced whole or not at all. */
#include <string.h>

#include "client/platform/report.h"
#include "client/play/own_levels.h"
#include "client/screens/editor/state.h"
#include "shared/base/text.h"

enum { REST_US = 400000, LONGEST_WAIT_US = 3000000 };

/* A new title gives a new file, and the old one goes only once that is there. */
static bool write_level(const char *profile, const Blueprint *blueprint, Autosave *autosave, Error *error) {
    bool retitled = !unicode_same_name(autosave->title.text, blueprint->labels.title);
    Path path = retitled ? (Path){""} : autosave->path;
    Level *level = blueprint_level(blueprint);
    bool saved = own_level_save(profile, level, &path, error);
    level_destroy(level);
    if (!saved) return false;
    if (*autosave->path.text && strcmp(autosave->path.text, path.text) != 0) file_remove(autosave->path.text);
    autosave->path = path;
    TEXT_COPY(autosave->title.text, blueprint->labels.title);
    return true;
}

void editor_autosave(App *app, EditorScreen *screen, bool now) {
    Autosave *autosave = &screen->autosave;
    const Editor *editor = &screen->editor;
    if (editor->revision == autosave->saved_revision) return;
    if (editor->revision != autosave->seen_revision) autosave->due_us = app->now_us + REST_US;
    if (!autosave->overdue_us) autosave->overdue_us = app->now_us + LONGEST_WAIT_US;
    autosave->seen_revision = editor->revision;
    bool rested = app->now_us >= autosave->due_us && editor->gesture == GESTURE_NONE;
    if (!now && !rested && app->now_us < autosave->overdue_us) return;

    Error error;
    bool was_failing = autosave->failing;
    autosave->failing = !write_level(app->profile.folder.text, editor->history.settled, autosave, &error);
    autosave->due_us = autosave->overdue_us = autosave->failing ? app->now_us + LONGEST_WAIT_US : 0;
    if (!autosave->failing) {
        autosave->saved_revision = editor->revision;
        report("level_saved path=%s", autosave->path.text);
    } else if (!was_failing || now) {
        app_warn(app, &error);
    }
}
