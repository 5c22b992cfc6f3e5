/* hoprace-cli admin: gives one console command to a server on this machine. */
#include <stdlib.h>
#include <string.h>

#include "client/cli/commands.h"
#include "shared/base/text.h"
#include "shared/os/admin_socket.h"

typedef struct {
    const char *data;
    int port;
} AdminOptions;

static const Flag FLAGS[] = {
    {"data", FLAG_TEXT, offsetof(AdminOptions, data), "DIR",
     .help = "the server's data folder (or HOPRACE_DATA)"},
    {"port", FLAG_INT, offsetof(AdminOptions, port), .help = "which server, if several share that folder", 1,
     65535},
    {0},
};

/* The shell has taken the quotes off "Red Fox", and the console needs them to tell it from a reason. */
static void append_word(Buffer *line, char *word) {
    static const char *const naming_someone[] = {"kick", "ban", "unban", NULL};
    for (char *at = word; (at = strpbrk(at, "\r\n"));) *at = ' ';
    bool is_who = text_find_word(buffer_text(line), naming_someone) >= 0;
    bool has_quotes = strlen(word) > 1 && *word == '"' && text_ends_with(word, "\"");
    if (line->size > 0) buffer_append_byte(line, ' ');
    if (is_who && !has_quotes && strpbrk(word, " \t\"'"))
        text_append_quoted(line, word);
    else
        buffer_printf(line, "%s", word);
}

/* The command's own words may be many, or begin with a dash, so only our flags are picked out from them. */
static void separate_words(Call *call, Buffer *line) {
    int kept = 0;
    for (int i = 0; i < call->argc; i++) {
        char *word = call->argv[i];
        bool takes_next = strcmp(word, "--data") == 0 || strcmp(word, "--port") == 0;
        bool ours = takes_next || strncmp(word, "--data=", 7) == 0 || strncmp(word, "--port=", 7) == 0;
        if (ours || (*word == '-' && line->size == 0)) {
            call->argv[kept++] = word;
            if (takes_next && i + 1 < call->argc) call->argv[kept++] = call->argv[++i];
            continue;
        }
        append_word(line, word);
    }
    call->argc = kept;
}

static bool choose_server(const char *folder, int port, AdminSocket *chosen, Error *error) {
    AdminSocket sockets[ADMIN_SOCKETS_MAX];
    int count = 0, matches = 0;
    if (file_exists(folder) && !admin_socket_find(folder, sockets, &count, error)) return false;
    Buffer ports = {0};
    for (int i = 0; i < count; i++) {
        buffer_printf(&ports, "%s%d", i ? ", " : "", sockets[i].port);
        if (port != 0 && sockets[i].port != port) continue;
        *chosen = sockets[i];
        matches++;
    }
    if (count == 0)
        error_set(error, "no server is running with the data folder %s; name its folder with --data", folder);
    else
        error_set(error, "the servers that use %s have the ports %s; choose one with --port", folder,
                  buffer_text(&ports));
    buffer_free(&ports);
    return matches == 1;
}

static bool ask(const AdminOptions *options, const char *line, Buffer *answer, Error *error) {
    Path folder;
    AdminSocket socket;
    if (*options->data)
        TEXT_COPY(folder.text, options->data);
    else if (!admin_default_folder(&folder, error))
        return false;
    if (!choose_server(folder.text, options->port, &socket, error) ||
        !admin_socket_ask(folder.text, &socket, line, answer, error))
        return false;
    if (strncmp(buffer_text(answer), "ok\n", 3) == 0) return true;
    if (strncmp(buffer_text(answer), "error\n", 6) == 0)
        return fail(error, "%s", text_trim((char *)answer->data + 6));
    return fail(error, "the server stopped without an answer");
}

static int run(Call *call) {
    Path variable;
    const char *data = getenv("HOPRACE_DATA");
    TEXT_COPY(variable.text, data ? data : "");
    AdminOptions options = {.data = text_unquote(text_trim(variable.text))}; /* As the server reads it. */
    Buffer line = {0}, answer = {0}, reply = {0};
    Error error;
    separate_words(call, &line);
    if (!command_parse(call, FLAGS, &options)) {
        buffer_free(&line);
        return call->exit_code;
    }
    bool answered = ask(&options, line.size ? buffer_text(&line) : "help", &answer, &error);
    if (answered) buffer_printf(&reply, "%s", buffer_text(&answer) + 3);
    buffer_free(&line);
    buffer_free(&answer);
    return answered ? command_print(&reply) : command_fail(&error);
}

const Command COMMAND_ADMIN = {
    "admin", "[COMMAND...]", 0, 0, "Give a console command to a server on this machine; `help` lists them",
    run};
