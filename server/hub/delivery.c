#include "server/hub/delivery.h"

#include "protocol/upload.h"
#include "server/hub/chat.h"
#include "server/hub/crown.h"
#include "server/hub/player.h"
#include "server/hub/requests.h"
#include "server/hub/uploads.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { CHECKS_WAITING_MAX = 16 };

static const Rate UPLOAD_RATE = {.burst = 6, .interval_ms = 10000};
/* Even a refusal takes some work. A first chunk that finds none left is ignored, and will come again. */
static const Rate ANSWER_RATE = {.burst = 8, .interval_ms = 500};

struct LevelDelivery {
    IncomingSlot slot;
    bool answered;
    uint64_t ticket; /* While it is being checked. */
    int room_number;
    Allowance uploads, answers;
};

void delivery_destroy(LevelDelivery *delivery) {
    if (delivery) buffer_free(&delivery->slot.packed);
    free(delivery);
}

static void answer(Player *player, bool accepted, const char *text) {
    LevelDelivery *delivery = player->delivery;
    Verdict verdict = {.edition = delivery->slot.progress.edition, .accepted = accepted};
    TEXT_COPY(verdict.text, text);
    player_post(player, DOCUMENT_VERDICT,
                document_from_fields(player->protocol, verdict_serialize, &verdict));
    buffer_free(&delivery->slot.packed);
    delivery->answered = true;
    delivery->ticket = 0;
}

static void refuse(Hub *hub, Player *player, const Error *why) {
    LOG(hub, "upload_refused", NUMBER("player", player->id), TEXT("name", player->entrant.name),
        TEXT("reason", why->text));
    answer(player, false, why->text);
}

static bool may_upload(const Hub *hub, const Player *player, Error *why) {
    if (!hub->settings.uploads) return fail(why, "%s", N_("This server does not take players' levels."));
    const Player *host = room_host(player->room);
    if (!host) host = player->room->members[0]; /* Among bots. */
    return (host == player && player->room->number == player->delivery->room_number) ||
           fail(why, "%s", N_("Only the room's host can bring a level."));
}

static bool admit(Hub *hub, const Player *player, size_t size, Error *why) {
    Allowance *allowance = hub->settings.max_per_address
                               ? allowance_of_address(&hub->uploads, player->from.ip)
                               : &player->delivery->uploads;
    return may_upload(hub, player, why) && upload_check_size(size, why) &&
           (allowance_take(allowance, UPLOAD_RATE, hub->now.ms) ||
            fail(why, N_("Too many levels at once; try again in %d seconds."),
                 (int)UPLOAD_RATE.interval_ms / 1000));
}

static void check(Hub *hub, Player *player) {
    LevelDelivery *delivery = player->delivery;
    Error why;
    if (hub->checks_waiting == CHECKS_WAITING_MAX) {
        error_set(&why, "%s", N_("The server is busy with other levels; try again soon."));
        refuse(hub, player, &why);
        return;
    }
    Bytes packed = buffer_bytes(&delivery->slot.packed);
    hub->checks_waiting++;
    delivery->ticket = ++hub->last_id;
    if (hub->services.check_upload)
        hub->services.check_upload(hub->services.context, delivery->ticket, packed);
    else
        hub_upload_checked(hub, delivery->ticket, upload_unpack(packed, &why), &why);
}

void delivery_take_chunk(Hub *hub, Player *player, const Chunk *chunk) {
    if (chunk->kind != DOCUMENT_UPLOAD || !chunk_is_sound(chunk)) return;
    if (!player->delivery) player->delivery = NEW(LevelDelivery);
    LevelDelivery *delivery = player->delivery;
    if (incoming_is_outdated(&delivery->slot, chunk)) {
        if (!allowance_take(&delivery->answers, ANSWER_RATE, hub->now.ms)) return;
        incoming_begin(&delivery->slot, chunk);
        delivery->answered = false;
        delivery->ticket = 0;
        delivery->room_number = player->room->number;
        Error why;
        if (!admit(hub, player, chunk->total_size, &why)) refuse(hub, player, &why);
    }
    if (delivery->answered) return;
    bool whole = incoming_store(&delivery->slot, chunk);
    player_send(hub, player, MESSAGE_RECEIPT, &delivery->slot.progress);
    if (whole) check(hub, player);
}

static void choose(Hub *hub, Player *host, const Stage *stage) {
    RoomSettings settings = host->room->settings;
    chat_announce(hub, host->room, N_("%s brought the level %s."), host->entrant.name, stage->origin.name);
    answer(host, true, stage->origin.name);
    settings.level = stage->origin;
    settings.programme.pick = PICK_SETTINGS;
    if (host->room->race)
        player_notify(hub, host, N_("You can choose your level once this race is over."));
    else
        requests_change_settings(hub, host, settings);
}

void hub_upload_checked(Hub *hub, uint64_t ticket, Stage *stage, const Error *failure) {
    hub->checks_waiting--;
    Player *host = NULL;
    for (int i = 0; i < hub->player_count; i++)
        if (hub->players[i]->delivery && hub->players[i]->delivery->ticket == ticket) host = hub->players[i];
    if (host) {
        Error why = stage ? (Error){""} : *failure;
        const Stage *offered =
            stage && may_upload(hub, host, &why) ? uploads_add(hub, host, stage, &why) : NULL;
        if (offered)
            choose(hub, host, offered);
        else
            refuse(hub, host, &why);
    }
    stage_release(stage);
}
