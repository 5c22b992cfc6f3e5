#include "server/hub/door.h"

#include <stdio.h>
#include <string.h>

#include "protocol/identity.h"
#include "server/hub/capacity.h"
#include "server/hub/needs.h"
#include "server/hub/player.h"
#include "server/hub/room.h"
#include "shared/base/text.h"

static const Rate GUESS_RATE = {.burst = 5, .interval_ms = 5000};

static void refuse(Hub *hub, Player *player, Reason reason, const char *text) {
    EndpointText from = endpoint_text(player->from);
    hub->counters.refusals++;
    LOG(hub, "join_refused", TEXT("from", from.text), TEXT("reason", reason_name(reason)));
    player_dismiss(hub, player, reason, text);
}

void door_hello(Hub *hub, Player *player, const Hello *hello) {
    Challenge *challenge = &player->challenge;
    if (player->room) return;
    if (hello->oldest_version > PROTOCOL_VERSION || hello->newest_version < PROTOCOL_VERSION_OLDEST) {
        char text[CHAT_SIZE];
        snprintf(text, sizeof text,
                 "the server speaks protocol %d to %d and your client %u to %u; update the older one",
                 PROTOCOL_VERSION_OLDEST, PROTOCOL_VERSION, hello->oldest_version, hello->newest_version);
        refuse(hub, player, REASON_VERSION, text);
        return;
    }
    const Seal *seal = player->link->seal;
    if (!seal && (hub->settings.require_encryption || hello->oldest_version > PROTOCOL_1)) {
        refuse(hub, player, REASON_VERSION,
               "the server needs encryption; update Hoprace to version 2 or later");
        return;
    }
    if (!challenge->version) {
        player->protocol = seal ? min_i32(hello->newest_version, PROTOCOL_VERSION) : PROTOCOL_1;
        challenge->version = player->protocol;
        challenge->needs_password = *hub->settings.password;
        if (seal)
            memcpy(challenge->nonce, seal->binding, NONCE_SIZE);
        else
            challenge_draw_clear_nonce(challenge);
    }
    player_send(hub, player, MESSAGE_CHALLENGE, challenge);
}

static bool may_guess(Hub *hub, const Player *player) {
    return !allowance_is_spent(allowance_of_address(&hub->guesses, player->from.ip), GUESS_RATE, hub->now.ms);
}

static void count_wrong_guess(Hub *hub, const Player *player) {
    allowance_take(allowance_of_address(&hub->guesses, player->from.ip), GUESS_RATE, hub->now.ms);
}

/* Friends who name no room land together, and spill over into "main-2" and so on. */
static Room *default_room(Hub *hub, const PlayerKey *key) {
    char name[NAME_SIZE] = DEFAULT_ROOM;
    for (int number = 2;; number++) {
        Room *room = room_find(hub, name);
        if (!room) return room_open(hub, name);
        if (room_has_space(room, key) && !room_has_removed(room, key)) return room;
        snprintf(name, sizeof name, DEFAULT_ROOM "-%d", number);
    }
}

Room *door_find_room(Hub *hub, const Player *player, const char *name, Reason *reason) {
    const PlayerKey *key = &player->entrant.key;
    char clean[NAME_SIZE];
    unicode_clean(clean, NAME_CHARACTERS, name);
    if (!*clean) return default_room(hub, key);

    bool is_code = room_name_is_code(clean);
    Room *room = room_find(hub, clean);
    if (is_code && !may_guess(hub, player)) {
        *reason = REASON_SLOW_DOWN;
    } else if (!room && is_code) {
        count_wrong_guess(hub, player);
        *reason = REASON_NO_SUCH_ROOM;
    } else if (room && room_has_removed(room, key)) {
        *reason = REASON_KICKED;
    } else if (room && room != player->room && !room_has_space(room, key)) {
        *reason = REASON_ROOM_FULL;
    } else {
        return room ? room : room_open(hub, clean);
    }
    return NULL;
}

/* The room whose race keeps a seat for `key`, or NULL. */
static Room *room_with_seat(const Hub *hub, const PlayerKey *key) {
    for (int i = 0; i < hub->room_count; i++) {
        Race *race = hub->rooms[i]->race;
        const Seat *seat = race ? race_find_seat(race, key) : NULL;
        if (seat && seat_is_kept(seat)) return hub->rooms[i];
    }
    return NULL;
}

/* Refuses the player, and returns false, unless it is who it says and may be here. */
static bool check_credentials(Hub *hub, Player *player, const Join *join) {
    const char *password = hub->settings.password, *text = NULL;
    Reason reason = REASON_PASSWORD;
    if (!join_is_signed(join, &player->challenge)) {
        reason = REASON_INVALID;
    } else if (hub->services.is_banned &&
               hub->services.is_banned(hub->services.context, &join->entrant.key, player->from.ip)) {
        reason = REASON_BANNED;
    } else if (*password && join_knows_password(join, &player->challenge, "")) {
        text = N_("the server needs a password"); /* Giving none is no guess. */
    } else if (*password && !may_guess(hub, player) && !room_with_seat(hub, &join->entrant.key)) {
        reason = REASON_SLOW_DOWN;
    } else if (*password && !join_knows_password(join, &player->challenge, password)) {
        count_wrong_guess(hub, player);
    } else {
        return true;
    }
    refuse(hub, player, reason, text);
    return false;
}

/* Refuses the player, and returns false, if there is no place for it. One who has a place already, from
 * `former_ip`, needs only to fit at any new address. */
static bool check_limits(Hub *hub, Player *player, const Ip *former_ip) {
    const HubSettings *settings = &hub->settings;
    if (former_ip && ip_equal(ip_household(*former_ip), ip_household(player->from.ip))) return true;
    Headcount others = capacity_count_others(hub, player);
    Error why;
    if (!former_ip && hub->draining) {
        refuse(hub, player, REASON_STOPPING, NULL);
    } else if (!former_ip && others.everyone >= settings->max_players) {
        error_set(&why, N_("the server is full: its limit is %d players"), settings->max_players);
        refuse(hub, player, REASON_FULL, why.text);
    } else if (settings->max_per_address && others.household >= settings->max_per_address) {
        error_set(&why, N_("the server's limit of %d players from one address is reached"),
                  settings->max_per_address);
        refuse(hub, player, REASON_ADDRESS_LIMIT, why.text);
    } else {
        return true;
    }
    return false;
}

static bool check_needs(Hub *hub, Player *player, const Room *room) {
    Error why;
    if (needs_allow_room(hub, player, room, &why)) return true;
    refuse(hub, player, REASON_VERSION, why.text);
    return false;
}

/* Puts the player in a room, in place of any other with its key. Otherwise refuses it, and returns false. */
static bool place(Hub *hub, Player *player, const Join *join) {
    Player *old = player_with_key(hub, &join->entrant.key);
    Room *room = room_with_seat(hub, &join->entrant.key);
    bool same_client = old && old->instance == join->instance;
    if (old && join->resuming && !same_client) {
        refuse(hub, player, REASON_REPLACED, NULL);
        return false;
    }
    if (old && (same_client || room == old->room)) {
        if (!check_limits(hub, player, &old->from.ip) || !check_needs(hub, player, old->room)) return false;
        room_substitute(hub, old, player);
        player_dismiss(hub, old, same_client ? REASON_LOST : REASON_REPLACED, NULL);
        return true;
    }
    if (old) player_dismiss(hub, old, REASON_REPLACED, NULL);

    Reason reason = REASON_ROOM_FULL;
    if (!check_limits(hub, player, room ? &race_find_seat(room->race, &join->entrant.key)->ip : NULL))
        return false;
    if (!room) room = door_find_room(hub, player, join->room, &reason);
    if (!room) refuse(hub, player, reason, NULL);
    if (!room || !check_needs(hub, player, room)) return false;
    room_add(hub, room, player);
    return true;
}

void door_join(Hub *hub, Player *player, const Join *join) {
    if (!player->room) {
        player_set_language(player, join->language);
        if (!player->challenge.version || !check_credentials(hub, player, join)) return;
        player->entrant = join->entrant;
        player->instance = join->instance;
        unicode_clean(player->chosen_name, NAME_CHARACTERS, join->entrant.name);
        if (!*player->chosen_name) TEXT_COPY(player->chosen_name, "Hopper");
        if (!place(hub, player, join)) return;

        char key[2 * KEY_SIZE + 1];
        EndpointText from = endpoint_text(player->from);
        text_write_hex(key, player->entrant.key.bytes, KEY_SIZE);
        hub->counters.joins++;
        LOG(hub, join->resuming || player->seat ? "player_rejoined" : "player_joined",
            NUMBER("player", player->id), TEXT("name", player->entrant.name),
            NUMBER("room", player->room->number), TEXT("from", from.text), TEXT("key", key));
    }
    /* A repeated Join means that the Welcome was lost. */
    Welcome welcome = {.browser = hub->browser_link};
    TEXT_COPY(welcome.server_name, hub->settings.name);
    player_send(hub, player, MESSAGE_WELCOME, &welcome);
}
