#include "protocol/joining.h"

#include "protocol/message.h"
#include "shared/language/language.h"

enum { HELLO_MAGIC = 'H' | 'O' << 8 | 'P' << 16 | 'R' << 24 };

static const struct {
    const char *name, *text;
} REASONS[REASON_COUNT + 1] = {
    [REASON_LOST] = {"lost", N_("the connection was lost")},
    [REASON_LEFT] = {"left", N_("you left")},
    [REASON_VERSION] = {"version", N_("the server speaks another version of the protocol")},
    [REASON_FULL] = {"full", N_("the server is full")},
    [REASON_ADDRESS_LIMIT] = {"address_limit",
                              N_("the server has reached its limit of players from your address")},
    [REASON_BANNED] = {"banned", N_("you are banned from this server")},
    [REASON_PASSWORD] = {"password", N_("the password is wrong")},
    [REASON_SLOW_DOWN] = {"slow_down",
                          N_("too many wrong passwords or room codes; wait a little and try again")},
    [REASON_NO_SUCH_ROOM] = {"no_such_room", N_("there is no room with that code")},
    [REASON_ROOM_FULL] = {"room_full", N_("the room is full")},
    [REASON_REPLACED] = {"replaced", N_("another client has joined with your key")},
    [REASON_KICKED] = {"kicked", N_("you were removed")},
    [REASON_STOPPING] = {"stopping", N_("the server is shutting down")},
    [REASON_INVALID] = {"invalid", N_("the server could not accept the request to join")},
    [REASON_FLOOD] = {"flood", N_("the client sent too many messages")},
    [REASON_COUNT] = {"unknown", N_("the server ended the connection")},
};

const char *reason_name(unsigned reason) {
    return REASONS[reason < REASON_COUNT ? reason : REASON_COUNT].name;
}

const char *reason_text(unsigned reason) {
    return REASONS[reason < REASON_COUNT ? reason : REASON_COUNT].text;
}

void hello_serialize(Wire *wire, void *record) {
    Hello *hello = record;
    wire_check(wire, "magic", wire_bits(wire, "magic", HELLO_MAGIC, 32) == HELLO_MAGIC);
    hello->oldest_version = (uint16_t)wire_bits(wire, "oldest version", hello->oldest_version, 16);
    hello->newest_version = (uint16_t)wire_bits(wire, "newest version", hello->newest_version, 16);
}

void refusal_serialize(Wire *wire, void *record) {
    Refusal *refusal = record;
    refusal->reason = (uint8_t)wire_bits(wire, "reason", refusal->reason, 8);
    refusal->oldest_version = (uint16_t)wire_bits(wire, "oldest version", refusal->oldest_version, 16);
    refusal->newest_version = (uint16_t)wire_bits(wire, "newest version", refusal->newest_version, 16);
    WIRE_TEXT(wire, "text", refusal->text);
}

void challenge_serialize(Wire *wire, void *record) {
    Challenge *challenge = record;
    challenge->version = (uint16_t)wire_bits(wire, "version", challenge->version, 16);
    challenge->needs_password = wire_flag(wire, "needs password", challenge->needs_password);
    wire_array(wire, "nonce", challenge->nonce, NONCE_SIZE);
}

void join_serialize(Wire *wire, void *record) {
    Join *join = record;
    entrant_serialize(wire, &join->entrant);
    join->instance = wire_u64(wire, "instance", join->instance);
    join->resuming = wire_flag(wire, "resuming", join->resuming);
    WIRE_TEXT(wire, "room", join->room);
    wire_array(wire, "signature", join->signature, SIGNATURE_SIZE);
    wire_array(wire, "password proof", join->password_proof, PROOF_SIZE);
    if (wire_extends(wire, PROTOCOL_2, *join->language)) WIRE_TEXT(wire, "language", join->language);
}

void welcome_serialize(Wire *wire, void *record) {
    Welcome *welcome = record;
    WIRE_TEXT(wire, "server name", welcome->server_name);
    BrowserLink *browser = &welcome->browser;
    if (!wire_extends(wire, PROTOCOL_2, *browser->public_url || browser->port)) return;
    WIRE_TEXT(wire, "public url", browser->public_url);
    browser->port = (uint16_t)wire_bits(wire, "web port", browser->port, 16);
}
