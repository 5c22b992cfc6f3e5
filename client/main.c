/* hoprace: the game. */
#include <stdio.h>
#include <stdlib.h>

#include "client/draw/skin.h"
#include "client/platform/loop.h"
#include "client/platform/report.h"
#include "client/screens/frame.h"
#include "client/screens/screens.h"
#include "client/view/cast.h"
#include "shared/os/process.h"

static void print_help(void) {
    Buffer help = {0};
    options_write_help(&help);
    fputs(buffer_text(&help), stdout);
    buffer_free(&help);
}

static int complain(const Error *error, int status) {
    report_problem(error);
    report_finish();
    process_alert(error);
    return status;
}

static bool frame(void *app, uint64_t now_us) {
    return game_frame(app, now_us);
}

static int finish(void *context) {
    App *app = context;
    Error failure = app->failure;
    app_destroy(app);
    if (*failure.text) return complain(&failure, EXIT_FAILURE);
    report_finish();
    return EXIT_SUCCESS;
}

static int play(const GameOptions *options) {
    Error error;
    App *app = app_create(options, &error);
    if (!app) return complain(&error, EXIT_FAILURE);
    if (!first_screens_open(app, &error)) app_fail(app, &error);
    return loop_run(&app->window, (Loop){app, frame, finish});
}

int main(int argc, char *argv[]) {
    process_start();
    GameOptions options;
    Error error;
    if (!options_parse(&options, argc - 1, argv + 1, &error)) return complain(&error, EXIT_USAGE);
    if (options.help)
        print_help();
    else if (options.version)
        puts("hoprace " HOPRACE_VERSION);
    else if (!options.export_skin)
        return play(&options);
    else if (!skin_export(cast_and_scenery(), options.export_skin, &error))
        return complain(&error, EXIT_FAILURE);
    return EXIT_SUCCESS;
}
