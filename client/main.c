/* hoprace: the game. */
#include <stdio.h>
#include <stdlib.h>

#include "client/draw/skin.h"
#include "client/screens/screens.h"
#include "shared/os/process.h"

static bool play(const Options *options, Error *error) {
    App *app = app_create(options, error);
    bool ok = app && first_screens_open(app, error);
    while (ok && app_frame(app, process_now_us())) window_wait_for_frame(&app->window);
    if (ok && app->failed) ok = fail(error, "%s", app->failure.text);
    app_destroy(app);
    return ok;
}

static bool export_skin(const char *folder, Error *error) {
    Path art = process_asset_path("art");
    return skin_export(art.text, folder, error);
}

static void print_help(void) {
    Buffer help = {0};
    options_write_help(&help);
    fputs(buffer_text(&help), stdout);
    buffer_free(&help);
}

static int complain(const Error *error, int status) {
    fprintf(stderr, "hoprace: %s\n", error->text);
    return status;
}

int main(int argc, char *argv[]) {
    process_start();
    Options options;
    Error error;
    if (!options_parse(&options, argc - 1, argv + 1, &error)) return complain(&error, EXIT_USAGE);
    if (options.help)
        print_help();
    else if (options.version)
        puts("hoprace " HOPRACE_VERSION);
    else if (!(options.export_skin ? export_skin(options.export_skin, &error) : play(&options, &error)))
        return complain(&error, EXIT_FAILURE);
    return EXIT_SUCCESS;
}
