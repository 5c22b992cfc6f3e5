#include "server/console/moderation.h"

#include <string.h>

#include "server/console/target.h"
#include "shared/base/calendar.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/os/process.h"

typedef struct {
    Target target;
    int count;
    char name[NAME_SIZE]; /* Of one of them. */
} Removal;

/* Replies itself if the operands name nobody. */
static bool remove_players(const Levers *controls, Caller *caller, char *operands, Reason why,
                           Removal *removal) {
    Error error;
    Overview overview = controls->overview(controls->context);
    bool found = target_find(&overview, operands, &removal->target, &error);
    for (int i = 0; found && i < overview.player_count; i++) {
        const PlayerOverview *player = &overview.players[i];
        const char *reason = *removal->target.reason ? removal->target.reason : NULL;
        if (!target_covers(&removal->target, player) ||
            !hub_kick(controls->services->hub, player->id, why, reason))
            continue;
        TEXT_COPY(removal->name, player->entrant.name);
        removal->count++;
    }
    overview_free(&overview);
    if (!found) console_reply(caller, false, "%s\n", error.text);
    return found;
}

void moderation_kick(const Levers *controls, Caller *caller, char *operands) {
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

void moderation_ban(const Levers *controls, Caller *caller, char *operands) {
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

void moderation_unban(const Levers *controls, Caller *caller, char *operands) {
    const Bans *bans = &controls->services->bans;
    char *rest;
    const char *quoted = target_take_quoted(operands, &rest), *who = quoted ? quoted : operands;
    char target[BAN_TARGET_SIZE];
    const Ban *ban = target_spell(who, target) ? bans_find(bans, target) : find_ban_by_name(bans, who);
    if (ban)
        make_change(&(BanChange){controls->services, caller, *ban, true});
    else
        console_reply(caller, false, "'%s' does not name one ban; use a key or address from `bans`\n", who);
}

void moderation_list_bans(const Levers *controls, Caller *caller, char *operands) {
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
