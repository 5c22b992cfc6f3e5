#include "server/console/target.h"

#include <sodium.h>
#include <string.h>

#include "server/services/services.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

static const char *find_closing_quote(const char *at, const char *quote) {
    size_t length = strlen(quote);
    for (; (at = strstr(at, quote)); at += length) {
        if (text_starts_with(at + length, quote))
            at += length;
        else if (at[length] == ' ' || at[length] == '\0')
            return at;
    }
    return NULL;
}

char *target_take_quoted(char *line, char **rest) {
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"\u201C", "\u201D"}};
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        const char *open = quotes[i][0], *close = quotes[i][1];
        const char *end =
            text_starts_with(line, open) ? find_closing_quote(line + strlen(open), close) : NULL;
        if (!end) continue;
        *rest = text_trim(line + (end - line) + strlen(close));
        char *out = line;
        for (const char *at = line + strlen(open); at < end; at++) {
            if (text_starts_with(at, close) && text_starts_with(at + strlen(close), close))
                at += strlen(close);
            *out++ = *at;
        }
        *out = '\0';
        return line;
    }
    return NULL;
}

/* Also as the log writes it: "192.0.2.7:51234", or "from=[2001:db8::7]:51234". */
static bool read_range(const char *word, IpRange *range) {
    char logged[BAN_TARGET_SIZE];
    if (ip_range_parse(word, range)) return true;
    TEXT_COPY(logged, word + (text_starts_with(word, "from=") ? strlen("from=") : 0));
    char *colon = strrchr(logged, ':');
    int64_t port;
    if (colon && text_to_int(colon + 1, 0, UINT16_MAX, &port)) *colon = '\0';
    if (*logged == '[' && text_ends_with(logged, "]"))
        return ip_range_parse(text_trim_any(logged, "[]"), range);
    return !strchr(logged, ':') && ip_range_parse(logged, range);
}

bool target_spell(const char *word, char out[static BAN_TARGET_SIZE]) {
    PlayerKey key;
    IpRange range;
    size_t size = 0;
    if (read_range(word, &range)) {
        EndpointText address = ip_range_text(range);
        text_copy(out, BAN_TARGET_SIZE, address.text);
        return true;
    }
    if (sodium_hex2bin(key.bytes, KEY_SIZE, word, strlen(word), NULL, &size, NULL) != 0 || size != KEY_SIZE)
        return false;
    text_write_hex(out, key.bytes, KEY_SIZE);
    return true;
}

bool target_covers(const Target *target, const PlayerOverview *player) {
    IpRange range;
    if (ip_range_parse(target->text, &range)) return ip_range_holds(range, player->from.ip);
    KeyText key = key_text(&player->entrant.key);
    return strcmp(key.text, target->text) == 0;
}

/* Returns how many players `who` is, by ID or by name. */
static int find_players(const Overview *overview, const char *who, Target *target) {
    uint64_t id;
    bool by_id = text_to_u64(who, &id);
    int matches = 0;
    for (int i = 0; i < overview->player_count; i++) {
        const PlayerOverview *player = &overview->players[i];
        if (by_id ? player->id != id : !unicode_same_name(player->entrant.name, who)) continue;
        text_write_hex(target->text, player->entrant.key.bytes, KEY_SIZE);
        matches++;
    }
    return matches;
}

static bool find_one(const Overview *overview, const char *who, Target *target, Error *error) {
    if (target_spell(who, target->text)) return true;
    int matches = find_players(overview, who, target);
    if (matches > 1) return fail(error, "%d players are called '%s'; use an ID from `players`", matches, who);
    return matches == 1 ||
           fail(error, "no player is '%s'; see `players`, and put a name with spaces in double quotes", who);
}

/* The "(2)" that tells namesakes apart is never the start of a reason. */
static bool is_name_number(const char *word) {
    size_t digits = *word == '(' ? strspn(word + 1, "0123456789") : 0;
    return digits > 0 && word[1 + digits] == ')';
}

/* Without quotes a name may end at any space, so it is the one run of words that a player is called. */
static bool measure_name(const Overview *overview, const char *line, size_t *length, Error *error) {
    char name[NAME_SIZE];
    Target unused;
    uint64_t id;
    bool found = false;
    *length = strcspn(line, " ");
    text_copy(name, *length < sizeof name ? *length + 1 : sizeof name, line);
    if (target_spell(name, unused.text) || text_to_u64(name, &id)) return true;
    for (size_t end = *length, limit = strlen(line); end <= limit && end < sizeof name; end++) {
        if (line[end] && line[end] != ' ') continue;
        if (line[end] && is_name_number(line + end + 1)) {
            if (!found) *length = end + 1 + strcspn(line + end + 1, " ");
            continue;
        }
        text_copy(name, end + 1, line);
        if (find_players(overview, name, &unused) == 0) continue;
        if (found)
            return fail(error, "this may mean '%.*s' or '%s'; put the name in double quotes", (int)*length,
                        line, name);
        found = true;
        *length = end;
    }
    return true;
}

bool target_find(const Overview *overview, char *operands, Target *target, Error *error) {
    char *rest, *who = target_take_quoted(operands, &rest);
    if (!who) {
        size_t length;
        if (!measure_name(overview, operands, &length, error)) return false;
        who = operands;
        rest = operands + length;
        if (*rest) *rest++ = '\0';
    }
    target->reason = text_unquote(text_trim(rest));
    return find_one(overview, who, target, error);
}
