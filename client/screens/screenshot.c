#include "client/screens/screenshot.h"

#include <stdio.h>

#include "client/platform/report.h"
#include "shared/language/language.h"

static Path free_path(const char *folder) {
    for (int number = 1;; number++) {
        char name[32];
        snprintf(name, sizeof name, "hoprace-%04d.png", number);
        Path path = path_join(folder, name);
        if (!file_exists(path.text)) return path;
    }
}

void screenshot_save(App *app) {
    app->screenshot_wanted = false;
    Path folder = profile_path(&app->profile, "screenshots"), path = free_path(folder.text);
    Error error;
    if (!folder_make(folder.text, &error) || !canvas_save_png(app->canvas, path.text, &error)) {
        app_warn(app, &error);
        return;
    }
    report("screenshot path=%s", path.text);
    toast_show(&app->toast, TOAST_NEWS, _("Screenshot saved in your profile"));
}
