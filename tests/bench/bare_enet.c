/* The floor for the load benchmark: Hoprace's packets through ENet on libuv, and no game.
 * With --port 0 it is the server; with the server's port, it is all of the clients. */
#include <stdio.h>
#include <uv.h>

#include "protocol/link/enet_host.h"
#include "protocol/racing.h"
#include "shared/base/flags.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

enum {
    PLAYERS_MAX = 4000,
    SPARE_SLOTS = 95,
    CLIENTS_PER_SOCKET = 32,
    INPUT_SIZE = 27, /* Sealed, as are the next two. */
    PULSE_SIZE = 24,
    ECHO_SIZE = 23
};

typedef struct {
    int players, room_size, snapshot_size, port;
    ENetAddress address;
    ENetHost *hosts[PLAYERS_MAX / CLIENTS_PER_SOCKET];
    int host_count;
    void *peers[PLAYERS_MAX];
    int peer_count;
    uint64_t first_tick_us, tick, received;
} Bare;

static const Flag FLAGS[] = {
    {"players", FLAG_INT, offsetof(Bare, players), .min = 1, .max = PLAYERS_MAX, .help = ""},
    {"room-size", FLAG_INT, offsetof(Bare, room_size), .min = 1, .max = RACERS_MAX, .help = ""},
    {"snapshot-size", FLAG_INT, offsetof(Bare, snapshot_size), .min = 1, .max = 1024, .help = ""},
    {"port", FLAG_INT, offsetof(Bare, port), .max = 65535, .help = ""},
    {0},
};

static void send_zeros(void *const peers[], int count, int size) {
    static const uint8_t zeros[1024];
    enet_queue(peers, count, (Bytes){zeros, (size_t)size}, false);
}

static void receive(Bare *bare, ENetHost *host) {
    enet_drain(host, process_now_us() / 1000, false);
    for (ENetEvent event; enet_host_check_events(host, &event) > 0;) {
        if (event.type == ENET_EVENT_TYPE_CONNECT && bare->peer_count < PLAYERS_MAX) {
            enet_configure_peer(event.peer);
            bare->peers[bare->peer_count++] = event.peer;
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            bare->received++;
            enet_packet_destroy(event.packet);
        }
    }
}

static void server_tick(Bare *bare) {
    receive(bare, bare->hosts[0]);
    for (int first = 0, room = 0; first < bare->peer_count; first += bare->room_size, room++) {
        uint64_t turn = bare->tick + (uint64_t)room;
        int count = min_i32(bare->room_size, bare->peer_count - first);
        if (turn % TICKS_PER_SNAPSHOT == 0) send_zeros(bare->peers + first, count, bare->snapshot_size);
        for (int i = 0; turn % TICKS_PER_SECOND == 0 && i < count; i++)
            send_zeros(bare->peers + first + i, 1, ECHO_SIZE);
    }
    enet_host_flush(bare->hosts[0]);
    if (bare->tick % TICKS_PER_SECOND == 0)
        printf("players %d received %llu\n", bare->peer_count, (unsigned long long)bare->received);
}

static void clients_tick(Bare *bare) {
    int joining = min_i32(bare->players - bare->host_count * CLIENTS_PER_SOCKET, CLIENTS_PER_SOCKET);
    if (joining > 0) {
        ENetHost *host = bare->hosts[bare->host_count++] = enet_open_host(NULL, (size_t)joining);
        if (!host) exit(EXIT_FAILURE);
        for (int i = 0; i < joining; i++) enet_host_connect(host, &bare->address, CHANNEL_COUNT, 0);
    }
    for (int i = (int)(bare->tick % 2); i < bare->host_count; i += 2) {
        ENetHost *host = bare->hosts[i];
        receive(bare, host);
        for (size_t peer = 0; peer < host->peerCount; peer++) {
            void *link = &host->peers[peer];
            send_zeros(&link, 1, INPUT_SIZE);
            if (bare->tick % TICKS_PER_SECOND < 2) send_zeros(&link, 1, PULSE_SIZE);
        }
        enet_host_flush(host);
    }
}

static void on_timer(uv_timer_t *timer) {
    Bare *bare = timer->data;
    (bare->port ? clients_tick : server_tick)(bare);
    uint64_t due_ms = (bare->first_tick_us + ++bare->tick * 1000000 / TICKS_PER_SECOND + 999) / 1000;
    uv_update_time(timer->loop);
    uv_timer_start(timer, on_timer, due_ms > uv_now(timer->loop) ? due_ms - uv_now(timer->loop) : 1, 0);
}

int main(int argc, char **argv) {
    static Bare bare = {.players = 8, .room_size = 8, .snapshot_size = 44};
    Arguments arguments;
    Error error;
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (!flags_parse(FLAGS, &bare, argc - 1, argv + 1, &arguments, &error)) {
        fprintf(stderr, "bare_enet: %s\n", error.text);
        return EXIT_USAGE;
    }
    bare.address.port = (uint16_t)bare.port;
    enet_address_set_host_ip(&bare.address, "127.0.0.1");
    if (!bare.port) {
        bare.hosts[0] = enet_open_host(&bare.address, (size_t)bare.players + SPARE_SLOTS);
        if (!bare.hosts[0]) return EXIT_FAILURE;
        printf("listening on 127.0.0.1:%u\n", bare.hosts[0]->address.port);
    }
    uv_timer_t timer = {.data = &bare};
    bare.first_tick_us = process_now_us();
    uv_timer_init(uv_default_loop(), &timer);
    uv_timer_start(&timer, on_timer, 0, 0);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
