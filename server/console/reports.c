#include "server/console/reports.h"

#include <inttypes.h>

#include "server/services/services.h"
#include "shared/base/text.h"

void report_status(const Overview *overview, Buffer *out) {
    const ServerStatus *status = &overview->status;
    const StoreCounters *store = &overview->store;
    EndpointText address = endpoint_text(overview->endpoint);
    uint64_t minutes = overview->uptime_seconds / 60;
    buffer_printf(out, "name     %s\nversion  %s\n", status->name, status->version);
    buffer_printf(out, "address  %s/udp%s\n", address.text,
                  status->needs_password ? ", with a password" : "");
    buffer_printf(out, "state    %s, up %" PRIu64 " h %" PRIu64 " min\n",
                  overview->draining ? "draining" : "serving", minutes / 60, minutes % 60);
    buffer_printf(out, "players  %d of %d, %d racing\n", status->players, status->max_players,
                  overview->hub.racers);
    buffer_printf(out, "rooms    %d\n", status->rooms);
    buffer_printf(out, "races    %" PRIu64 " finished, %" PRIu64 " saved, %" PRIu64 " not saved%s\n",
                  overview->hub.races_finished, store->races_saved,
                  store->races_lost + (uint64_t)store->races_held,
                  store->failing ? "; SAVING FAILS, see save_failed in the log" : "");
    buffer_printf(out, "replays  %.1f MiB\n", (double)store->replay_bytes / (1 << 20));
}

void report_rooms(const Overview *overview, Buffer *out) {
    buffer_printf(out, "%s\n",
                  overview->room_count ? "ROOM  PLAYERS  PHASE      CLOCK     MODE   NAME: LEVEL"
                                       : "no rooms");
    for (int i = 0; i < overview->room_count; i++) {
        const RoomOverview *room = &overview->rooms[i];
        TimeText clock = text_of_ticks(room->clock);
        buffer_printf(out, "%-4d  %2d / %-2d  %-9s  %-8s  %-5s  %s: %s\n", room->number, room->players,
                      room->capacity, PHASE_NAMES[room->phase],
                      room->phase == PHASE_RACING ? clock.text : "-", MODE_NAMES[room->mode],
                      room_is_listed(room) ? room->name : "(private)", room->level.text);
    }
}

void report_players(const Overview *overview, Buffer *out) {
    if (overview->player_count == 0)
        buffer_printf(out, "no players\n");
    else
        buffer_printf(out, "ID     ROOM  STATE    KIND    ADDRESS          %-*s  NAME\n", 2 * KEY_SIZE,
                      "KEY");
    for (int i = 0; i < overview->player_count; i++) {
        const PlayerOverview *player = &overview->players[i];
        EndpointText address = ip_text(player->from.ip);
        KeyText key = key_text(&player->entrant.key);
        buffer_printf(out, "%-5" PRIu64 "  %-4d  %-7s  %-6s  %-15s  %s  %s\n", player->id,
                      player->room_number, player->racing ? "racing" : "waiting",
                      player->entrant.bot ? "bot" : "person", address.text, key.text, player->entrant.name);
    }
}
