#include "server/console/commands.h"

#include <stdio.h>
#include <string.h>

#include "server/console/moderation.h"
#include "server/console/reports.h"
#include "server/console/uploads.h"
#include "shared/base/calendar.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

typedef void CommandRun(const Levers *controls, Caller *caller, char *operands);

struct ConsoleCommand {
    const char *name;
    const char *operands; /* In brackets if optional. */
    const char *help;
    CommandRun *run;
    void (*report)(const Overview *overview, Buffer *out); /* In place of `run`. */
};

static void say(const Levers *controls, Caller *caller, char *operands) {
    char text[CHAT_SIZE];
    if (!unicode_clean(text, CHAT_CHARACTERS, operands)) {
        console_reply(caller, false, "a notice holds at most %d characters\n", CHAT_CHARACTERS);
        return;
    }
    hub_say(controls->services->hub, text);
    console_reply(caller, true, "said: %s\n", text);
}

typedef struct {
    Log *log;
    Caller *caller;
    Path folder; /* Empty for a new one in the data folder. */
} Backup;

static bool make_backup(Database *database, void *job, Error *error) {
    Backup *backup = job;
    if (!backup->folder.text[0]) {
        Path backups = path_join(database->folder.text, "backups");
        DateText now = text_of_date(process_unix_time(), DATE_FOR_FILES);
        backup->folder = path_join(backups.text, now.text);
        size_t end = strlen(backup->folder.text);
        for (int copy = 2; file_exists(backup->folder.text); copy++)
            snprintf(backup->folder.text + end, PATH_SIZE - end, "-%d", copy);
    }
    return database_back_up(database, backup->folder.text, error);
}

static void report_backup(void *job, const Error *failure) {
    Backup *backup = job;
    if (failure) {
        log_error(backup->log, "backup_failed", failure->text);
        console_reply(backup->caller, false, "%s\n", failure->text);
    } else {
        LOG(backup->log, "backup_made", log_text("folder", backup->folder.text));
        console_reply(backup->caller, true, "backed up to %s\n", backup->folder.text);
    }
    free(backup);
}

static void back_up(const Levers *controls, Caller *caller, char *operands) {
    operands = text_unquote(operands);
    if (*operands && !path_is_absolute(operands)) {
        console_reply(caller, false,
                      "give the backup's whole path, since the server runs in a folder of its own\n");
        return;
    }
    Backup *backup = NEW(Backup);
    backup->log = controls->services->log;
    backup->caller = caller;
    TEXT_COPY(backup->folder.text, operands);
    store_run(controls->services->store, make_backup, report_backup, backup);
}

static void reload(const Levers *controls, Caller *caller, char *operands) {
    (void)operands;
    controls->reload(controls->context, caller);
}

static void drain(const Levers *controls, Caller *caller, char *operands) {
    (void)operands;
    controls->drain(controls->context);
    console_reply(caller, true, "draining: the server stops once its races have ended\n");
}

static void stop(const Levers *controls, Caller *caller, char *operands) {
    (void)operands;
    controls->stop(controls->context);
    console_reply(caller, true, "stopping\n");
}

static CommandRun help;

static const ConsoleCommand COMMANDS[] = {
    {"status", "", "how the server is", .report = report_status},
    {"rooms", "", "list the rooms", .report = report_rooms},
    {"players", "", "list the players, with their IDs, addresses and keys", .report = report_players},
    {"say", "TEXT", "send a notice to everyone", .run = say},
    {"kick", "WHO [REASON]", "disconnect a player, by ID, key, address, range or name",
     .run = moderation_kick},
    {"ban", "WHO [REASON]", "the same, and keep that key or address out", .run = moderation_ban},
    {"unban", "WHO", "lift a ban, by key, address or name", .run = moderation_unban},
    {"bans", "", "list the bans", .run = moderation_list_bans},
    {"uploads", "", "list the levels that players have brought", .run = uploads_command_list},
    {"remove", "LEVEL", "remove an upload, by ID or title, and take its title off the records",
     .run = uploads_command_remove},
    {"reload", "", "read the settings, levels and bans again", .run = reload},
    {"backup", "[DIR]", "copy the records, the bans and the replays of all bests", .run = back_up},
    {"drain", "", "admit nobody, let running races end, then stop", .run = drain},
    {"stop", "", "judge and save running races as they stand, then stop", .run = stop},
    {"help", "", "list these commands", .run = help},
};

static void help(const Levers *controls, Caller *caller, char *operands) {
    (void)controls, (void)operands;
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        buffer_printf(&text, "%-8s%-14s%s\n", COMMANDS[i].name, COMMANDS[i].operands, COMMANDS[i].help);
    console_reply(caller, true, "%s", buffer_text(&text));
    buffer_free(&text);
}

static const ConsoleCommand *nearest_command(const char *name) {
    const ConsoleCommand *nearest = COMMANDS;
    for (size_t i = 1; i < COUNT_OF(COMMANDS); i++)
        if (text_distance(name, COMMANDS[i].name) < text_distance(name, nearest->name))
            nearest = &COMMANDS[i];
    return nearest;
}

static void send_report(const Levers *controls, Caller *caller, const ConsoleCommand *command) {
    Buffer text = {0};
    Overview overview = controls->overview(controls->context);
    command->report(&overview, &text);
    console_reply(caller, true, "%s", buffer_text(&text));
    overview_free(&overview);
    buffer_free(&text);
}

static void skip_line(const Levers *controls, Caller *caller, char *operands) {
    (void)controls, (void)operands;
    console_reply(caller, true, "%s", "");
}

const ConsoleCommand *commands_parse(char *line, char **operands, Error *error) {
    static const ConsoleCommand comment = {.run = skip_line};
    for (char *tab = line; (tab = strchr(tab, '\t'));) *tab = ' ';
    text_make_printable(line); /* Replies quote it. */
    char *rest = line + strcspn(line, " ");
    if (*rest) *rest++ = '\0';
    rest = *operands = text_trim(rest);
    if (!*line || *line == '#') return &comment;

    const ConsoleCommand *command = nearest_command(line);
    int distance = text_distance(line, command->name);
    bool misused = *rest ? !*command->operands : *command->operands && *command->operands != '[';
    if (distance > 2)
        error_set(error, "unknown command '%s'; `help` lists them", line);
    else if (distance > 0)
        error_set(error, "unknown command '%s'; did you mean '%s'?", line, command->name);
    else if (misused)
        error_set(error, "usage: %s%s%s", command->name, *command->operands ? " " : "", command->operands);
    return distance > 0 || misused ? NULL : command;
}

void commands_run(const Levers *controls, Caller *caller, char *line) {
    Error error;
    char *operands;
    const ConsoleCommand *command = commands_parse(line, &operands, &error);
    if (!command)
        console_reply(caller, false, "%s\n", error.text);
    else if (command->report)
        send_report(controls, caller, command);
    else
        command->run(controls, caller, operands);
}
