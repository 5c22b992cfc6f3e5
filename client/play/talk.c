#include "client/play/talk.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"
#include "shared/language/language.h"

enum { EMOTE_SHOWS_US = 3000000 };

static TalkLine *add_line(Talk *talk, uint64_t now_us) {
    TalkLine *line = &talk->lines[talk->count++ % TALK_LINES_KEPT];
    *line = (TalkLine){.at_us = now_us};
    return line;
}

void talk_notice(Talk *talk, uint64_t now_us, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(add_line(talk, now_us)->text, CHAT_SIZE, format, arguments);
    va_end(arguments);
}

/* Protocol 1 gives only the name, which is unique in a room. */
static Entrant speaker_of(const Session *session, const ChatLine *line) {
    const RoomView *room = session_room(session);
    Entrant speaker = {.key = line->speaker};
    for (int i = 0; room && i < room->member_count; i++) {
        const Entrant *member = &room->members[i].entrant;
        if (session_protocol(session) >= PROTOCOL_2 ? player_key_equal(&member->key, &line->speaker)
                                                    : strcmp(member->name, line->name) == 0)
            speaker = *member;
    }
    TEXT_COPY(speaker.name, line->name);
    return speaker;
}

/* One that was typed counts too. */
static Phrase emote_of(const char *text) {
    for (Phrase emote = PHRASE_SMILE; emote < PHRASE_HELLO; emote++)
        if (strcmp(text, PHRASE_TEXTS[emote]) == 0) return emote;
    return PHRASE_NONE;
}

static void hear_line(Talk *talk, const Session *session, const ChatLine *said, uint64_t now_us) {
    Entrant speaker = *said->name ? speaker_of(session, said) : (Entrant){0};
    if (*said->name && talk_is_muted(talk, &speaker.key)) return;
    TalkLine *line = add_line(talk, now_us);
    bool is_phrase = said->phrase >= PHRASE_HELLO && said->phrase < PHRASE_COUNT;
    line->speaker = speaker;
    line->emote = emote_of(said->text);
    TEXT_COPY(line->text, is_phrase ? _(PHRASE_TEXTS[said->phrase]) : said->text);
}

void talk_hear_chat(Talk *talk, const Session *session, uint64_t now_us) {
    for (unsigned count = session_chat_count(session); talk->heard < count; talk->heard++) {
        const ChatLine *said = session_chat(session, (int)(count - 1 - talk->heard));
        if (said) hear_line(talk, session, said, now_us);
    }
}

static const Member *find_present(const Talk *talk, const PlayerKey *key) {
    for (int i = 0; i < talk->present_count; i++)
        if (player_key_equal(&talk->present[i].entrant.key, key)) return &talk->present[i];
    return NULL;
}

static void tell_changes(Talk *talk, const RoomView *room, uint64_t now_us) {
    for (const Member *was = talk->present; was < talk->present + talk->present_count; was++)
        if (!was->house && !room_view_find(room, &was->entrant.key))
            talk_notice(talk, now_us, _("%s left."), was->entrant.name);
    for (const Member *member = room->members; member < room->members + room->member_count; member++) {
        const Member *was = find_present(talk, &member->entrant.key);
        const char *name = member->entrant.name;
        if (member->house) continue;
        if (!was) talk_notice(talk, now_us, _("%s joined."), name);
        if (was && strcmp(was->entrant.name, name) != 0)
            talk_notice(talk, now_us, _("%s is now called %s."), was->entrant.name, name);
        if (member->host && !(was && was->host)) talk_notice(talk, now_us, _("%s is now the host."), name);
    }
}

void talk_note_room(Talk *talk, const RoomView *room, bool entered, uint64_t now_us) {
    if (!entered) tell_changes(talk, room, now_us);
    /* A newcomer's first words can arrive before their colour does. */
    for (TalkLine *line = talk->lines; line < talk->lines + TALK_LINES_KEPT; line++) {
        const Member *member = room_view_find(room, &line->speaker.key);
        if (member) line->speaker.color = member->entrant.color;
    }
    talk->present_count = room->member_count;
    memcpy(talk->present, room->members, sizeof talk->present);
}

const TalkLine *talk_line(const Talk *talk, int age) {
    if ((unsigned)age >= min_u32(talk->count, TALK_LINES_KEPT)) return NULL;
    return &talk->lines[(talk->count - 1 - (unsigned)age) % TALK_LINES_KEPT];
}

void talk_add_emotes(const Talk *talk, Scene *scene, uint64_t now_us) {
    const TalkLine *line;
    for (int age = 0; (line = talk_line(talk, age)) && now_us < line->at_us + EMOTE_SHOWS_US; age++)
        for (SceneRacer *racer = scene->racers; racer < scene->racers + scene->racer_count; racer++)
            if (!racer->emote && !racer->is_ghost &&
                player_key_equal(&racer->entrant->key, &line->speaker.key))
                racer->emote = (uint8_t)line->emote;
}

static int find_muted(const Talk *talk, const PlayerKey *key) {
    for (int i = 0; i < talk->muted_count; i++)
        if (player_key_equal(&talk->muted[i], key)) return i;
    return -1;
}

bool talk_is_muted(const Talk *talk, const PlayerKey *key) {
    return find_muted(talk, key) >= 0;
}

static void forget_lines_of(Talk *talk, const PlayerKey *key) {
    unsigned kept = 0, count = min_u32(talk->count, TALK_LINES_KEPT);
    TalkLine others[TALK_LINES_KEPT];
    for (int age = (int)count - 1; age >= 0; age--)
        if (!player_key_equal(&talk_line(talk, age)->speaker.key, key))
            others[kept++] = *talk_line(talk, age);
    memcpy(talk->lines, others, kept * sizeof *others);
    talk->count = kept;
}

void talk_set_muted(Talk *talk, const PlayerKey *key, bool muted) {
    int at = find_muted(talk, key);
    if (at < 0 && muted && talk->muted_count == RACERS_MAX) at = 0; /* The oldest makes room. */
    if (at >= 0)
        memmove(&talk->muted[at], &talk->muted[at + 1], (size_t)(--talk->muted_count - at) * sizeof *key);
    if (!muted) return;
    talk->muted[talk->muted_count++] = *key;
    forget_lines_of(talk, key);
}

void talk_say_phrase(Session *session, Phrase phrase) {
    Request request = {.kind = session_protocol(session) >= PROTOCOL_2 ? REQUEST_PHRASE : REQUEST_SAY,
                       .value = (uint8_t)phrase};
    TEXT_COPY(request.text, _(PHRASE_TEXTS[phrase]));
    session_request(session, &request);
}
