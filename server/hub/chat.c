#include "server/hub/chat.h"

#include <stdarg.h>
#include <stdio.h>

#include "server/hub/player.h"
#include "server/hub/room.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { LINES_KEPT = 32, LINE_LIFE_MS = 2 * REJOIN_MS_MAX };

typedef struct {
    PlayerKey key;
    uint64_t instance;
    uint32_t lines_before, last_request;
} Absence;

typedef struct {
    ChatLine line;
    char *notices[LANGUAGE_COUNT]; /* Owned: a notice's text in each language. */
    uint64_t said_at_ms;
} KeptLine;

/* Both are rings. */
struct ChatLog {
    KeptLine lines[LINES_KEPT];
    uint32_t line_count;
    Absence absences[RACERS_MAX];
    uint32_t absence_count;
};

static ChatLog *log_of(Room *room) {
    if (!room->chat) room->chat = NEW(ChatLog);
    return room->chat;
}

static void clear(KeptLine *kept) {
    for (int language = 0; language < LANGUAGE_COUNT; language++) free(kept->notices[language]);
}

void chat_destroy(ChatLog *log) {
    for (int i = 0; log && i < LINES_KEPT; i++) clear(&log->lines[i]);
    free(log);
}

static void tell(Hub *hub, const Player *player, KeptLine *kept) {
    if (kept->notices[player->language]) TEXT_COPY(kept->line.text, kept->notices[player->language]);
    player_tell(hub, player, &kept->line);
}

static void post(Hub *hub, Room *room, KeptLine line) {
    ChatLog *log = log_of(room);
    KeptLine *kept = &log->lines[log->line_count++ % LINES_KEPT];
    clear(kept);
    *kept = line;
    kept->line.id = ++hub->last_chat_id;
    kept->said_at_ms = hub->now.ms;
    for (int i = 0; i < room->member_count; i++) tell(hub, room->members[i], kept);
}

void chat_say(Hub *hub, const Player *speaker, const char *text, Phrase phrase) {
    ChatLine line = {.speaker = speaker->entrant.key, .phrase = (uint8_t)phrase};
    TEXT_COPY(line.name, speaker->entrant.name);
    TEXT_COPY(line.text, text);
    post(hub, speaker->room, (KeptLine){.line = line});
}

void chat_announce(Hub *hub, Room *room, const char *format, ...) {
    KeptLine notice = {0};
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(notice.line.text, sizeof notice.line.text, translate(language, format), arguments);
        va_end(arguments);
        notice.notices[language] = memory_copy_text(notice.line.text);
    }
    post(hub, room, notice);
}

void chat_note_absence(Room *room, const Player *player) {
    ChatLog *log = log_of(room);
    /* Protocol 1 cannot tell a repeated line, so it gets only those that were never sent to it. */
    uint32_t lines_before = player->protocol >= PROTOCOL_2 ? player->chat_lines_before : log->line_count;
    log->absences[log->absence_count++ % RACERS_MAX] =
        (Absence){player->entrant.key, player->instance, lines_before, player->last_request};
}

static Absence *find_absence(ChatLog *log, const Player *player) {
    for (uint32_t i = 0; i < min_u32(log->absence_count, RACERS_MAX); i++)
        if (log->absences[i].instance == player->instance &&
            player_key_equal(&log->absences[i].key, &player->entrant.key))
            return &log->absences[i];
    return NULL;
}

void chat_catch_up(Hub *hub, Room *room, Player *player) {
    ChatLog *log = room->chat;
    Absence *absence = log ? find_absence(log, player) : NULL;
    player->chat_lines_before = absence ? absence->lines_before : log ? log->line_count : 0;
    if (!absence) return;
    player->last_request = max_u32(player->last_request, absence->last_request);
    *absence = (Absence){0};
    uint32_t oldest = log->line_count - min_u32(log->line_count, LINES_KEPT);
    for (uint32_t number = max_u32(player->chat_lines_before, oldest); number < log->line_count; number++)
        if (hub->now.ms < log->lines[number % LINES_KEPT].said_at_ms + LINE_LIFE_MS)
            tell(hub, player, &log->lines[number % LINES_KEPT]);
}
