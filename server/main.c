/* hoprace-server: the dedicated server. */
#include <stdio.h>
#include <stdlib.h>

#include "server/server.h"
#include "shared/os/process.h"

static int complain(const Error *error, int exit_code) {
    fprintf(stderr, "hoprace-server: %s\n", error->text);
    process_alert(error);
    return exit_code;
}

static int print(Buffer *text) {
    bool printed = fputs(buffer_text(text), stdout) >= 0 && fflush(stdout) == 0;
    buffer_free(text);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int serve(CommandLine line, const ServerSettings *settings) {
    Levels levels = {0};
    Buffer report = {0};
    Error error;
    bool ok = levels_load(&levels, settings, &error) &&
              (settings->check || server_run(line, settings, &levels, &error));
    if (ok && settings->check) settings_write(settings, &report);
    int failure = levels.playlist_is_wrong ? EXIT_USAGE : EXIT_FAILURE;
    levels_free(&levels);
    return ok ? print(&report) : complain(&error, failure);
}

static int run(CommandLine line) {
    ServerSettings settings;
    Error error;
    int exit_code =
        settings_load(&settings, line, &error) ? serve(line, &settings) : complain(&error, EXIT_USAGE);
    settings_free(&settings);
    return exit_code;
}

int main(int argc, char **argv) {
    process_start();
    CommandLine line = {argc - 1, argv + 1};
    Arguments arguments;
    Buffer text = {0};
    Error error;
    if (!settings_check_flags(line, &arguments, &error)) return complain(&error, EXIT_USAGE);
    if (arguments.help)
        settings_write_help(&text);
    else if (arguments.version)
        buffer_printf(&text, "hoprace-server " HOPRACE_VERSION "\n");
    else
        return run(line);
    return print(&text);
}
