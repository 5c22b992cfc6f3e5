/* The local players' stay on one server, from connecting to leaving: someone else's, one that they host, or
 * Quick race's. The first player leads: the others follow from room to room, and are ready when they are. */
#pragma once

#include "client/net/address.h"
#include "client/platform/hosting.h"
#include "client/play/locals.h"
#include "client/play/own_hub.h"
#include "client/play/race_log.h"
#include "client/play/talk.h"
#include "client/play/time_attack.h"

enum { TYPED_PASSWORD_CHARACTERS = 64, TYPED_PASSWORD_SIZE = 4 * TYPED_PASSWORD_CHARACTERS + 1 };

typedef enum { VISIT_JOINED, VISIT_HOSTED, VISIT_QUICK } VisitKind;

/* Beside the session's own News. */
enum { NEWS_ENTERED = 1 << 24, NEWS_FIRST_ROOM = 1 << 25, NEWS_NEWCOMER = 1 << 26, NEWS_ENDED = 1 << 27 };

typedef struct {
    PlayerKey key;
    Session *session;
    bool in_room;         /* A guest: with the first player. */
    uint64_t asked_at_us; /* And when they last asked to be. */
    bool has_scene;       /* As of the last play_update(). */
    Scene scene;
    TimeAttack attack;
    Entrant announced; /* The name and character that the server was last given. */
} Visitor;

/* The host's changes, shown at once and sent when they have rested. */
typedef struct {
    RoomSettings settings;
    uint64_t changed_at_us;
    bool unsent;
} SettingsDraft;

/* Screens read it, and type into `password`. */
typedef struct {
    const Locals *locals;
    VisitKind kind;
    Address address; /* With the room that the players are in, and the server's key. */
    char password[TYPED_PASSWORD_SIZE];

    OwnHub *own_hub;
    Hosting *hosting;
    HostingStatus host; /* As last heard. */
    bool upnp;

    Transport *transport;
    Visitor visitors[LOCAL_PLAYERS_MAX];
    int visitor_count; /* 0 until there is a server to call. */
    uint64_t now_us;
    unsigned news; /* What the last play_update() brought the first player. */

    SessionState state;
    bool ever_joined;
    char room[NAME_SIZE];
    int member_count;
    Error problem; /* Why the stay has ended; empty until it has. */
    bool wants_password;
    bool distrusts; /* The server has not the key that it had. visit_trust() is the way on. */

    SettingsDraft draft;
    RaceLog log;
    Talk talk;
} Visit;

/* Each borrows `locals`, and copies the rest. A failure shows as the visit's `problem`. */
Visit *visit_join(const Locals *locals, const Address *address, const char *password);
/* The visit sets the plan's `data` and `levels`. */
Visit *visit_host(const Locals *locals, HostingPlan plan);
Visit *visit_quick_race(const Locals *locals);
/* Leaves, and stops a server of its own. */
void visit_destroy(Visit *visit);

/* The first player's; NULL until there is a server to call. */
Session *visit_session(const Visit *visit);
/* The way to this room for friends, which on a server of our own is not the way that we took. */
Address visit_invitation(const Visit *visit);
bool visit_can_reconnect(const Visit *visit);
/* Clears the problem, and calls again with new sessions at the next update. */
void visit_reconnect(Visit *visit);
/* The same, and takes the server for what it now says that it is. */
void visit_trust(Visit *visit);
void visit_toggle_ready(Visit *visit);
/* Call after changing the draft's settings. */
void visit_note_draft(Visit *visit);
/* With any settings that the host has only just changed. */
void visit_start_now(Visit *visit);
/* Passes on any change to a local player's name or character. */
void visit_announce_looks(Visit *visit);
bool visitor_is_racing(const Visitor *visitor);
/* Whether any local player is. */
bool visit_is_racing(const Visit *visit);
/* For them all. They stay to watch. */
void visit_give_up(Visit *visit);
/* Whether the running race is what the players should be looking at. */
bool visit_is_in_race(const Visit *visit);
/* Whether `entrant` is at this screen. */
bool visit_is_self(const Visit *visit, const Entrant *entrant);
/* Whether the server has refused or removed this guest. The others stay. */
bool visit_has_turned_away(const Visit *visit, int player);

/* --- For play_update(), which steps the sessions between the two. --- */

/* Follows a server of our own, and hands the sessions what has come. False if there are none to step. */
bool visit_receive(Visit *visit, uint64_t now_us);
/* Makes the key that the server has shown, or its lack of one, part of the address. */
void visit_take_server_key(Visit *visit);
/* Reports what they have learnt to scripts, and keeps replays. Sets `warning` if one cannot be kept. */
void visit_take_news(Visit *visit, Error *warning);

/* --- For the visit's own files. --- */

/* Calls for the next of the local players. */
void visit_add_visitor(Visit *visit);
/* Brings the visitors into line with the local players. */
void visit_lead_guests(Visit *visit);
void visit_report_own_result(const Visit *visit, int player);
