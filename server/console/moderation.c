#include "server/console/moderation.h"

#include <sodium.h>
#include <string.h>

#include "shared/base/calendar.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

/* A key or an address, as a ban spells it, and the rest of the line. */
typedef struct {
    char text[BAN_TARGET_SIZE];
    const char *reason;
} Target;

static bool read_key_or_address(const char *word, char out[static BAN_TARGET_SIZE]) {
    PlayerKey key;
    uint32_t ip;
    size_t size = 0;
    if (ip_parse(word, &ip)) {
        EndpointText address = ip_text(ip);
        text_copy(out, BAN_TARGET_SIZE, address.text);
        return true;
    }
    if (sodium_hex2bin(key.bytes, KEY_SIZE, word, strlen(word), NULL, &size, NULL) != 0 || size != KEY_SIZE)
        return false;
    text_write_hex(out, key.bytes, KEY_SIZE);
    return true;
}

/* Splits off the first word, or the first words in double quotes. */
static char *take_word(char *line, const char **rest) {
    bool quoted = *line == '"' && strchr(line + 1, '"');
    char *word = line + quoted, *end = word + strcspn(word, quoted ? "\"" : " ");
    if (*end) *end++ = '\0';
    *rest = text_trim(end);
    return word;
}

/* An ID, key or address is never taken for a name, so nobody can turn a command on another by their name. */
static bool find_target(const Overview *overview, char *operands, Target *target, Error *error) {
    const char *who = take_word(operands, &target->reason);
    if (read_key_or_address(who, target->text)) return true;
    uint64_t id;
    bool by_id = text_to_u64(who, &id);
    int matches = 0;
    for (int i = 0; i < overview->player_count; i++) {
        const PlayerOverview *player = &overview->players[i];
        if (by_id ? player->id != id : !unicode_same_name(player->entrant.name, who)) continue;
        text_write_hex(target->text, player->entrant.key.bytes, KEY_SIZE);
        matches++;
    }
    if (matches > 1) return fail(error, "%d players are called '%s'; use an ID from `players`", matches, who);
    return matches == 1 ||
           fail(error, "no player is '%s'; see `players`, and put a name with spaces in double quotes", who);
}

static bool is_target(const PlayerOverview *player, const Target *target) {
    KeyText key = key_text(&player->entrant.key);
    EndpointText address = ip_text(player->from.ip);
    return strcmp(key.text, target->text) == 0 || strcmp(address.text, target->text) == 0;
}

typedef struct {
    Target target;
    int count;
    char name[NAME_SIZE]; /* Of one of them. */
} Removal;

/* Replies itself if the operands name nobody. */
static bool remove_players(const Controls *controls, Caller *caller, char *operands, Reason why,
                           Removal *removal) {
    Error error;
    Overview overview = controls->overview(controls->context);
    bool found = find_target(&overview, operands, &removal->target, &error);
    for (int i = 0; found && i < overview.player_count; i++) {
        const PlayerOverview *player = &overview.players[i];
        const char *reason = *removal->target.reason ? removal->target.reason : NULL;
        if (!is_target(player, &removal->target) ||
            !hub_kick(controls->services->hub, player->id, why, reason))
            continue;
        TEXT_COPY(removal->name, player->entrant.name);
        removal->count++;
    }
    overview_free(&overview);
    if (!found) console_reply(caller, false, "%s\n", error.text);
    return found;
}

void moderation_kick(const Controls *controls, Caller *caller, char *operands) {
    Removal removal = {0};
    if (!remove_players(controls, caller, operands, REASON_KICKED, &removal)) return;
    if (removal.count == 0)
        console_reply(caller, false, "no player has the key or address %s\n", removal.target.text);
    else if (removal.count == 1)
        console_reply(caller, true, "kicked %s\n", removal.name);
    else
        console_reply(caller, true, "kicked %d players\n", removal.count);
}

typedef struct {
    Services *services;
    Caller *caller;
    Ban ban;
    bool lifted;
} BanChange;

static void apply_change(const BanChange *change) {
    if (change->lifted)
        bans_remove(&change->services->bans, change->ban.target);
    else
        bans_add(&change->services->bans, &change->ban);
}

static bool store_change(Database *database, void *job, Error *error) {
    BanChange *change = job;
    return change->lifted ? database_remove_ban(database, change->ban.target, error)
                          : database_save_ban(database, &change->ban, error);
}

static void report_change(void *job, const Error *failure) {
    BanChange *change = job;
    const char *verb = change->lifted ? "unbanned" : "banned";
    apply_change(change); /* Again, in case a reload that was ahead in the queue has replaced the list. */
    if (failure)
        console_reply(change->caller, false, "%s %s, but only until a reload or restart: %s\n", verb,
                      change->ban.target, failure->text);
    else
        console_reply(change->caller, true, "%s %s\n", verb, change->ban.target);
    free(change);
}

static void make_change(const BanChange *change) {
    const Ban *ban = &change->ban;
    apply_change(change);
    LOG(change->services->log, change->lifted ? "ban_lifted" : "ban_added", log_text("target", ban->target),
        log_text("name", ban->name), log_text("reason", ban->reason));
    store_run(change->services->store, store_change, report_change, memory_copy(change, sizeof *change));
}

void moderation_ban(const Controls *controls, Caller *caller, char *operands) {
    Removal removal = {0};
    if (!remove_players(controls, caller, operands, REASON_BANNED, &removal)) return;
    BanChange change = {controls->services, caller, {.banned_at = process_unix_time()}, false};
    TEXT_COPY(change.ban.target, removal.target.text);
    TEXT_COPY(change.ban.name, removal.name);
    TEXT_COPY(change.ban.reason, removal.target.reason);
    make_change(&change);
}

static const Ban *find_ban_by_name(const Bans *bans, const char *name) {
    const Ban *found = NULL;
    for (size_t i = 0; i < bans->count; i++) {
        if (!*name || !unicode_same_name(bans->items[i].name, name)) continue;
        if (found) return NULL;
        found = &bans->items[i];
    }
    return found;
}

void moderation_unban(const Controls *controls, Caller *caller, char *operands) {
    const Bans *bans = &controls->services->bans;
    const char *rest, *who = *operands == '"' ? take_word(operands, &rest) : operands;
    char target[BAN_TARGET_SIZE];
    const Ban *ban = read_key_or_address(who, target) ? bans_find(bans, target) : find_ban_by_name(bans, who);
    if (ban)
        make_change(&(BanChange){controls->services, caller, *ban, true});
    else
        console_reply(caller, false, "'%s' does not name one ban; use a key or address from `bans`\n", who);
}

void moderation_list_bans(const Controls *controls, Caller *caller, char *operands) {
    (void)operands;
    const Bans *bans = &controls->services->bans;
    Buffer text = {0};
    if (bans->count > 0)
        buffer_printf(&text, "SINCE (UTC)       %-*s  NAME: REASON\n", 2 * KEY_SIZE, "KEY OR ADDRESS");
    for (size_t i = 0; i < bans->count; i++) {
        const Ban *ban = &bans->items[i];
        DateText date = text_of_date(ban->banned_at, DATE_FOR_PEOPLE);
        buffer_printf(&text, "%s  %-*s  %s: %s\n", date.text, 2 * KEY_SIZE, ban->target,
                      *ban->name ? ban->name : "-", *ban->reason ? ban->reason : "-");
    }
    console_reply(caller, true, "%s", bans->count > 0 ? buffer_text(&text) : "no bans\n");
    buffer_free(&text);
}
