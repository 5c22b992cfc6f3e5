/* The messages with which a client gets in, or learns why not. */
#pragma once

#include "shared/race/entrant.h"

enum { NONCE_SIZE = 32, SIGNATURE_SIZE = 64, PROOF_SIZE = 32, WEB_URL_SIZE = 200 };

/* Its shape never changes. */
typedef struct {
    uint16_t oldest_version, newest_version;
} Hello;

/* Why a connection ends. The numbers are on the wire, also as ENet's disconnect data. */
typedef enum {
    REASON_LOST = 0, /* Nobody said why. */
    REASON_LEFT = 1,
    REASON_VERSION = 2,
    REASON_FULL = 3,
    REASON_ADDRESS_LIMIT = 4,
    REASON_BANNED = 5,
    REASON_PASSWORD = 6,
    REASON_SLOW_DOWN = 7,
    REASON_NO_SUCH_ROOM = 8,
    REASON_ROOM_FULL = 9,
    REASON_REPLACED = 10,
    REASON_KICKED = 11,
    REASON_STOPPING = 12,
    REASON_INVALID = 13,
    REASON_FLOOD = 14,
    REASON_COUNT,
} Reason;

/* A stable word for logs, and a sentence for people. Both accept reasons of later versions. */
const char *reason_name(unsigned reason);
const char *reason_text(unsigned reason);

/* The server's last word. Its shape never changes. */
typedef struct {
    uint8_t reason;
    uint16_t oldest_version, newest_version;
    char text[CHAT_SIZE];
} Refusal;

typedef struct {
    uint16_t version; /* The one that both ends now speak. */
    bool needs_password;
    uint8_t nonce[NONCE_SIZE]; /* On a sealed link, its binding. */
} Challenge;

typedef struct {
    Entrant entrant;
    uint64_t instance; /* Random for each run of a client: tells a rejoin from a restart. */
    bool resuming;     /* The client rejoins by itself, so it must not push out another with its key. */
    char room[NAME_SIZE];
    uint8_t signature[SIGNATURE_SIZE];
    uint8_t password_proof[PROOF_SIZE];
    char language[16]; /* Such as "de", for what the server says. Not in protocol 1. */
} Join;

/* Where a server's browser game is. {0} if it has none. */
typedef struct {
    char public_url[WEB_URL_SIZE]; /* If its host has named one. */
    uint16_t port;                 /* Otherwise for plain HTTP, at whatever address the player came by. */
} BrowserLink;

typedef struct {
    char server_name[NAME_SIZE];
    BrowserLink browser;
} Welcome;

/* Each takes its own struct. */
WireFields hello_serialize, refusal_serialize, challenge_serialize, join_serialize, welcome_serialize;
