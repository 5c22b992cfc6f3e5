/* hoprace-cli bot: real network players, from one to thousands. */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <uv.h>

#include "client/cli/bot_player.h"
#include "client/cli/commands.h"
#include "client/cli/inputs_file.h"
#include "client/cli/outcome_line.h"
#include "client/net/dial.h"
#include "protocol/seal/key_file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

enum {
    BOTS_MAX = 8000,
    BOTS_PER_SOCKET = 32,
    JOINS_PER_TURN = 5, /* Keeps a crowd's handshakes well within a server's ration. */
    TURN_US = 1000000 / TICKS_PER_SECOND,
};

typedef struct {
    int count, races, room_size;
    Skill skill;
    const char *name, *room, *inputs, *upload, *password, *key;
    bool json, verbose;
} BotOptions;

static const Flag FLAGS[] = {
    {"count", FLAG_INT, offsetof(BotOptions, count), .min = 1, .max = BOTS_MAX,
     .help = "how many bots (default: 1)"},
    {"races", FLAG_INT, offsetof(BotOptions, races), .max = INT32_MAX,
     .help = "leave after this many races (default: 0, stay until stopped)"},
    {"name", FLAG_TEXT, offsetof(BotOptions, name), "TEXT",
     .help = "their name, numbered if there are several (default: Bot)"},
    {"room", FLAG_TEXT, offsetof(BotOptions, room), "NAME", .help = "the room to join, by name or code"},
    {"room-size", FLAG_INT, offsetof(BotOptions, room_size), .min = 1, .max = RACERS_MAX,
     .help = "spread over numbered rooms, this many in each"},
    {"skill", FLAG_CHOICE, offsetof(BotOptions, skill), .choices = SKILL_NAMES,
     .help = "how well they play (default: normal)"},
    {"inputs", FLAG_TEXT, offsetof(BotOptions, inputs), "FILE", .help = "play the file's input n in tick n"},
    {"upload", FLAG_TEXT, offsetof(BotOptions, upload), "FILE",
     .help = "bring this level to each room, again before every race"},
    {"password", FLAG_TEXT, offsetof(BotOptions, password), "TEXT", .help = "the server's password"},
    {"key", FLAG_TEXT, offsetof(BotOptions, key), "FILE",
     .help = "keep one bot's key here, so that it can come back to its seat"},
    {"json", FLAG_SWITCH, offsetof(BotOptions, json),
     .help = "print a line of JSON for each bot in each race"},
    {"verbose", FLAG_SWITCH, offsetof(BotOptions, verbose),
     .help = "tell of joins, rejoins and chat on standard error"},
    {0},
};

typedef struct {
    BotOptions options;
    Address address;
    Identity identity; /* From --key. */
    Tape inputs;
    BotLevel level; /* From --upload. */
    BotPlayer *bots;
    int started;
    Transport **transports;
    uint64_t turn, turn_due_us;
    int active[2]; /* How many bots were still there in the last even and odd turns. */
    uv_timer_t timer;
    uv_signal_t interrupt, terminate;
    bool unheard; /* Results can no longer be printed. */
    int exit_code;
} Crowd;

/* Where bot `number`, from 0, goes. False if the room's number does not fit its name. */
static bool name_room(const Crowd *crowd, int number, char name[static NAME_SIZE]) {
    const BotOptions *options = &crowd->options;
    const char *stem = options->room ? options->room : crowd->address.room;
    char numbered[2 * NAME_SIZE];
    if (!options->room_size || (options->count <= options->room_size && *stem))
        return unicode_clean(name, NAME_CHARACTERS, stem);
    snprintf(numbered, sizeof numbered, "%s-%d", *stem ? stem : "bots", number / options->room_size + 1);
    return unicode_clean(name, NAME_CHARACTERS, numbered);
}

static void start_bot(Crowd *crowd, uint64_t now_us) {
    const BotOptions *options = &crowd->options;
    int number = crowd->started;
    Transport **transport = &crowd->transports[number / BOTS_PER_SOCKET];
    if (!*transport) *transport = dial_address(&crowd->address, min_i32(options->count, BOTS_PER_SOCKET));

    char name[2 * NAME_SIZE], room[NAME_SIZE];
    snprintf(name, sizeof name, options->count > 1 ? "%s %d" : "%s", options->name, number + 1);
    name_room(crowd, number, room);
    AddressText address = address_text(&crowd->address);
    SessionOptions session = {.identity = options->key ? crowd->identity : identity_create(),
                              .name = name,
                              .bot = true,
                              .headless = true,
                              .room = room,
                              .password = options->password,
                              .address = address.text,
                              .server_key = crowd->address.has_key ? &crowd->address.key : NULL};
    session.character = session.identity.key.bytes[0];
    crowd->bots[crowd->started++] = (BotPlayer){.session = session_create(&session, *transport, now_us),
                                                .inputs = options->inputs ? &crowd->inputs : NULL,
                                                .skill = options->skill,
                                                .upload.level = options->upload ? &crowd->level : NULL,
                                                .races_wanted = options->races};
}

static int print_result(const Session *session, const Result *result, bool json) {
    static const char *const SAVE_NAMES[SAVE_STATES] = {"off", "pending", "saved", "failed"};
    if (json) {
        const Lineup *lineup = session_lineup(session);
        if (lineup && lineup->race_number != session_results(session)->race_number) lineup = NULL;
        DigestText hash = digest_text(lineup ? lineup->stage->hash : (Digest){0});
        json_t *line = outcome_json(result->entrant.name, &result->outcome);
        json_object_set_new(line, "corrections", json_integer(result->corrections));
        json_object_set_new(line, "race", json_integer(session_results(session)->race_number));
        json_object_set_new(line, "level_hash", lineup ? json_string(hash.text) : json_null());
        json_object_set_new(line, "save", json_string(SAVE_NAMES[session_results(session)->saved]));
        return command_print_json(line);
    }
    Buffer line = {0};
    outcome_write(result->entrant.name, &result->outcome, &line);
    buffer_printf(&line, ", corrections %" PRIu32 "\n", result->corrections);
    return command_print(&line);
}

static void narrate(BotPlayer *bot, int number) {
    static const char *const STATE_WORDS[] = {"joining", "joined", "rejoining", "no_answer",
                                              "refused", "lost",   "left",      "distrusted"};
    SessionState state = session_state(bot->session);
    const ChatLine *line = session_chat(bot->session, 0);
    if (state != bot->told_state) fprintf(stderr, "bot %d %s\n", number, STATE_WORDS[state]);
    if (bot->news & NEWS_GO)
        fprintf(stderr, "bot %d %s\n", number, session_is_racing(bot->session) ? "racing" : "watching");
    if (bot->news & NEWS_CHAT)
        fprintf(stderr, "bot %d chat %s: %s\n", number, *line->name ? line->name : "(server)", line->text);
    bot->told_state = state;
}

/* Returns how many of them are still there. */
static int serve_socket(Crowd *crowd, int socket) {
    int active = 0;
    uint64_t now_us = process_now_us();
    sessions_receive(crowd->transports[socket], now_us);
    for (int i = socket * BOTS_PER_SOCKET; i < min_i32(crowd->started, (socket + 1) * BOTS_PER_SOCKET); i++) {
        BotPlayer *bot = &crowd->bots[i];
        const Result *result = bot_player_advance(bot, now_us);
        if (result && !crowd->unheard &&
            print_result(bot->session, result, crowd->options.json) != EXIT_SUCCESS) {
            crowd->exit_code = EXIT_FAILURE;
            crowd->unheard = true;
        }
        if (crowd->options.verbose) narrate(bot, i + 1);
        active += !session_is_over(bot->session);
        if (session_is_over(bot->session) && !bot_player_is_done(bot) && crowd->exit_code == EXIT_SUCCESS) {
            Error error;
            const char *refusal = bot_upload_problem(&bot->upload, bot->session);
            error_set(&error, "%s", refusal ? refusal : session_problem(bot->session));
            crowd->exit_code = command_fail(&error);
        }
    }
    transport_flush(crowd->transports[socket]);
    return active;
}

static void stop(Crowd *crowd) {
    if (uv_is_closing((uv_handle_t *)&crowd->timer)) return;
    uv_close((uv_handle_t *)&crowd->timer, NULL);
    uv_close((uv_handle_t *)&crowd->interrupt, NULL);
    uv_close((uv_handle_t *)&crowd->terminate, NULL);
}

static void on_signal(uv_signal_t *signal, int number) {
    (void)number;
    stop(signal->data);
}

static void on_turn(uv_timer_t *timer) {
    Crowd *crowd = timer->data;
    uint64_t now_us = process_now_us();
    for (int i = 0; i < JOINS_PER_TURN && crowd->started < crowd->options.count; i++)
        start_bot(crowd, now_us);
    /* A bot sends in every other tick, so each socket has every other turn. */
    int sockets = (crowd->started + BOTS_PER_SOCKET - 1) / BOTS_PER_SOCKET, half = (int)(crowd->turn++ % 2);
    crowd->active[half] = crowd->started < crowd->options.count;
    for (int socket = half; socket < sockets; socket += 2) crowd->active[half] += serve_socket(crowd, socket);
    if (crowd->unheard || (crowd->turn > 1 && crowd->active[0] + crowd->active[1] == 0)) {
        stop(crowd);
        return;
    }
    uv_update_time(timer->loop);
    /* A late turn is made up for, or a large crowd would send less often than as many real players. */
    crowd->turn_due_us = (now_us < crowd->turn_due_us + 2 * TURN_US ? crowd->turn_due_us : now_us) + TURN_US;
    uint64_t due_ms = crowd->turn_due_us / 1000 + 1, loop_ms = uv_now(timer->loop);
    uv_timer_start(timer, on_turn, due_ms > loop_ms ? due_ms - loop_ms : 1, 0);
}

static void race(Crowd *crowd) {
    int sockets = crowd->options.count / BOTS_PER_SOCKET + 1;
    uv_loop_t *loop = uv_default_loop();
    crowd->bots = NEW_ARRAY(BotPlayer, crowd->options.count);
    crowd->transports = NEW_ARRAY(Transport *, sockets);
    uv_timer_init(loop, &crowd->timer);
    uv_signal_init(loop, &crowd->interrupt);
    uv_signal_init(loop, &crowd->terminate);
    crowd->timer.data = crowd->interrupt.data = crowd->terminate.data = crowd;
    uv_signal_start(&crowd->interrupt, on_signal, SIGINT);
    uv_signal_start(&crowd->terminate, on_signal, SIGTERM);
    uv_timer_start(&crowd->timer, on_turn, 0, 0);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);

    for (int i = 0; i < crowd->started; i++) {
        bot_player_free(&crowd->bots[i]);
        session_destroy(crowd->bots[i].session);
    }
    for (int i = 0; i < sockets; i++) transport_destroy(crowd->transports[i]);
    free(crowd->transports);
    free(crowd->bots);
}

static bool check_options(const Crowd *crowd, Error *error) {
    const BotOptions *options = &crowd->options;
    char clean[NAME_SIZE];
    if (!unicode_clean(clean, NAME_CHARACTERS, options->name))
        return fail(error, "--name is over the limit of %d characters", NAME_CHARACTERS);
    if (!name_room(crowd, options->count - 1, clean))
        return fail(error, "--room%s is over the limit of %d characters",
                    options->room_size ? ", with its number," : "", NAME_CHARACTERS);
    return !options->key || options->count == 1 ||
           fail(error, "--key is for one bot, since each needs a key of its own");
}

static int run(Call *call) {
    Crowd crowd = {.options = {.count = 1, .skill = SKILL_NORMAL, .name = "Bot"}};
    const BotOptions *options = &crowd.options;
    Error error;
    if (!command_parse(call, FLAGS, &crowd.options)) return call->exit_code;
    if (!address_parse(call->arguments.operands[0], &crowd.address, &error) || !check_options(&crowd, &error))
        return command_misused(&error);
    if ((!options->inputs || inputs_file_load(options->inputs, &crowd.inputs, &error)) &&
        (!options->upload ||
         bot_level_load(&crowd.level, options->upload, options->inputs ? &crowd.inputs : NULL, &error)) &&
        (!options->key || key_file_load(options->key, &crowd.identity, &error)))
        race(&crowd);
    else
        crowd.exit_code = command_fail(&error);
    bot_level_free(&crowd.level);
    tape_free(&crowd.inputs);
    return crowd.exit_code;
}

const Command COMMAND_BOT = {"bot", "ADDRESS", 1, 1, "Join a server with bots that race like any player",
                             run};
