/* What the player reads of a room's talk: chat from those who are not muted, the server's notices, and who
 * has come and gone. */
#pragma once

#include "client/session/session.h"

enum { TALK_LINES_KEPT = 32 };

typedef struct {
    Entrant speaker; /* Nameless for a notice. */
    char text[CHAT_SIZE];
    Phrase emote; /* The face that the text stands for, if any. */
    uint64_t at_us;
} TalkLine;

/* Starts as {0}. */
typedef struct {
    TalkLine lines[TALK_LINES_KEPT]; /* A ring. */
    unsigned count;
    unsigned heard; /* Of the session's lines. */
    int present_count, muted_count;
    Member present[RACERS_MAX];
    PlayerKey muted[RACERS_MAX];
} Talk;

void talk_hear_chat(Talk *talk, const Session *session, uint64_t now_us);
/* Tells what has changed since the last view, unless the player has only just `entered`. */
void talk_note_room(Talk *talk, const RoomView *room, bool entered, uint64_t now_us);
void talk_notice(Talk *talk, uint64_t now_us, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* 0 is the newest. NULL past the oldest. */
const TalkLine *talk_line(const Talk *talk, int age);
/* Gives each racer the emote that they have just sent. */
void talk_add_emotes(const Talk *talk, Scene *scene, uint64_t now_us);

bool talk_is_muted(const Talk *talk, const PlayerKey *key);
/* Muting also takes back what they have said. */
void talk_set_muted(Talk *talk, const PlayerKey *key, bool muted);

/* As text to a server that knows no phrases. */
void talk_say_phrase(Session *session, Phrase phrase);
