/* hoprace-relay: a bad network on demand. Passes UDP between clients and one server, late, lossy and out of
 * order. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "client/net/lookup.h"
#include "shared/base/flags.h"
#include "shared/base/memory.h"
#include "shared/base/rng.h"
#include "shared/os/process.h"

enum { FLOWS_MAX = 256, REPLAY_MS = 300, DATAGRAM_SIZE = 65536 };

typedef struct {
    const char *bind, *to, *record;
    int port, delay, jitter, loss, tamper, max_size, blackout;
    OptionalSeed seed;
} Options;

static const Flag FLAGS[] = {
    {"to", FLAG_TEXT, offsetof(Options, to), "ADDRESS", .help = "the server"},
    {"bind", FLAG_TEXT, offsetof(Options, bind), "IP",
     .help = "where to listen and send from (default: 127.0.0.1)"},
    {"port", FLAG_INT, offsetof(Options, port), .max = 65535, .help = "the port for clients (default: any)"},
    {"delay", FLAG_INT, offsetof(Options, delay), "MS", .max = 10000, .help = "each way"},
    {"jitter", FLAG_INT, offsetof(Options, jitter), "MS", .max = 10000,
     .help = "up to this much more, each way"},
    {"loss", FLAG_INT, offsetof(Options, loss), "PERCENT", .max = 100, .help = "each way"},
    {"tamper", FLAG_INT, offsetof(Options, tamper), "PERCENT", .max = 100,
     .help = "flip a bit in this share of datagrams, and send them again 300 ms later"},
    {"record", FLAG_TEXT, offsetof(Options, record), "FILE", .help = "write every datagram there"},
    {"max-size", FLAG_INT, offsetof(Options, max_size), .max = DATAGRAM_SIZE,
     .help = "drop larger datagrams"},
    {"blackout", FLAG_INT, offsetof(Options, blackout), "MS", .max = 600000,
     .help = "how long SIGUSR1 cuts the link (default: 3000)"},
    {"seed", FLAG_SEED, offsetof(Options, seed), .help = "for the faults"},
    {0},
};

typedef struct Relay Relay;

/* One client, and the socket that stands for it at the server. */
typedef struct {
    Relay *relay;
    uv_udp_t socket;
    struct sockaddr_in client;
    bool retired; /* Its port has been "changed by the router": nothing passes any more. */
} Flow;

struct Relay {
    Options options;
    struct sockaddr_in server;
    uv_udp_t socket;
    uv_signal_t signals[3];
    Rng rng;
    FILE *recording;
    uint64_t dark_until_ms;
    int flow_count;
    Flow flows[FLOWS_MAX];
    char space[DATAGRAM_SIZE];
};

typedef struct {
    uv_timer_t timer;
    uv_udp_t *from;
    struct sockaddr_in to;
    unsigned size;
    char data[];
} Delayed;

static void free_handle(uv_handle_t *handle) {
    free(handle);
}

static void deliver(uv_timer_t *timer) {
    Delayed *delayed = (Delayed *)timer;
    uv_buf_t data = uv_buf_init(delayed->data, delayed->size);
    uv_udp_try_send(delayed->from, &data, 1, (const struct sockaddr *)&delayed->to);
    uv_close((uv_handle_t *)timer, free_handle);
}

static Delayed *send_later(Relay *relay, uv_udp_t *from, struct sockaddr_in to, ssize_t size, int delay_ms) {
    Delayed *delayed = memory_new(1, sizeof(Delayed) + (size_t)size);
    delayed->from = from;
    delayed->to = to;
    delayed->size = (unsigned)size;
    memcpy(delayed->data, relay->space, (size_t)size);
    uv_timer_init(from->loop, &delayed->timer);
    uv_timer_start(&delayed->timer, deliver,
                   (uint64_t)delay_ms + rng_below(&relay->rng, (uint32_t)relay->options.jitter + 1), 0);
    return delayed;
}

static void pass_on(Relay *relay, uv_udp_t *from, struct sockaddr_in to, ssize_t size) {
    const Options *options = &relay->options;
    if (size > options->max_size) printf("dropped an oversized datagram of %zd bytes\n", size);
    if (size <= 0 || size > options->max_size || uv_now(from->loop) < relay->dark_until_ms ||
        rng_percent(&relay->rng, (uint32_t)options->loss))
        return;
    if (relay->recording) fwrite(relay->space, 1, (size_t)size, relay->recording);
    Delayed *delayed = send_later(relay, from, to, size, options->delay);
    if (options->tamper && rng_percent(&relay->rng, (uint32_t)options->tamper)) {
        ((uint8_t *)delayed->data)[rng_below(&relay->rng, delayed->size)] ^= 1 << rng_below(&relay->rng, 8);
        send_later(relay, from, to, size, options->delay + REPLAY_MS);
    }
}

static void lend_space(uv_handle_t *handle, size_t size, uv_buf_t *buffer) {
    (void)size;
    *buffer = uv_buf_init(((Relay *)handle->loop->data)->space, DATAGRAM_SIZE);
}

static int open_socket(Relay *relay, uv_udp_t *socket, int port, uv_udp_recv_cb on_datagram) {
    struct sockaddr_in address;
    uv_udp_init(uv_default_loop(), socket);
    int status = uv_ip4_addr(relay->options.bind, port, &address);
    if (status == 0) status = uv_udp_bind(socket, (const struct sockaddr *)&address, 0);
    return status == 0 ? uv_udp_recv_start(socket, lend_space, on_datagram) : status;
}

static void on_server_datagram(uv_udp_t *socket, ssize_t size, const uv_buf_t *buffer,
                               const struct sockaddr *from, unsigned flags) {
    (void)buffer, (void)from, (void)flags;
    Flow *flow = socket->data;
    if (!flow->retired) pass_on(flow->relay, &flow->relay->socket, flow->client, size);
}

static void on_client_datagram(uv_udp_t *socket, ssize_t size, const uv_buf_t *buffer,
                               const struct sockaddr *from, unsigned flags) {
    (void)buffer, (void)flags;
    Relay *relay = socket->loop->data;
    if (!from) return;
    const struct sockaddr_in *client = (const void *)from;
    Flow *flow = relay->flows, *end = relay->flows + relay->flow_count;
    while (flow < end && (flow->retired || flow->client.sin_port != client->sin_port ||
                          flow->client.sin_addr.s_addr != client->sin_addr.s_addr))
        flow++;
    if (flow == relay->flows + FLOWS_MAX) return;
    if (flow == end) {
        *flow = (Flow){.relay = relay, .client = *client, .socket.data = flow};
        open_socket(relay, &flow->socket, 0, on_server_datagram);
        relay->flow_count++;
    }
    pass_on(relay, &flow->socket, relay->server, size);
}

static void on_signal(uv_signal_t *signal, int number) {
    Relay *relay = signal->loop->data;
    if (number == SIGTERM) uv_stop(signal->loop);
    if (number == SIGUSR1) relay->dark_until_ms = uv_now(signal->loop) + (uint64_t)relay->options.blackout;
    for (int i = 0; number == SIGUSR2 && i < relay->flow_count; i++) relay->flows[i].retired = true;
}

static bool start(Relay *relay, Error *error) {
    static const int SIGNALS[] = {SIGTERM, SIGUSR1, SIGUSR2};
    Address address;
    Endpoint server;
    if (!address_parse(relay->options.to, &address, error) || !lookup_now(&address, &server, error))
        return false;
    relay->server = (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(server.port), .sin_addr.s_addr = ip_v4(server.ip)};
    if (relay->options.record && !(relay->recording = fopen(relay->options.record, "wb")))
        return fail(error, "cannot write %s", relay->options.record);
    relay->rng = (Rng){relay->options.seed.value};
    uv_default_loop()->data = relay;
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        uv_signal_init(uv_default_loop(), &relay->signals[i]);
        uv_signal_start(&relay->signals[i], on_signal, SIGNALS[i]);
    }
    struct sockaddr_in bound = {0};
    int size = sizeof bound,
        status = open_socket(relay, &relay->socket, relay->options.port, on_client_datagram);
    if (status < 0) return fail(error, "cannot listen on %s: %s", relay->options.bind, uv_strerror(status));
    uv_udp_getsockname(&relay->socket, (struct sockaddr *)&bound, &size);
    printf("listening on %s:%u\n", relay->options.bind, ntohs(bound.sin_port));
    return true;
}

int main(int argc, char **argv) {
    static Relay relay = {
        .options = {.bind = "127.0.0.1", .to = "", .max_size = DATAGRAM_SIZE, .blackout = 3000}};
    Arguments arguments;
    Error error;
    process_start();
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool parsed = flags_parse(FLAGS, &relay.options, argc - 1, argv + 1, &arguments, &error);
    if (parsed && arguments.help) {
        Buffer help = {0};
        flags_write_help(FLAGS, &help);
        printf("Usage: hoprace-relay --to ADDRESS [FLAGS]\n\nSIGUSR1 starts a blackout; SIGUSR2 changes "
               "every client's port.\n\n%s",
               buffer_text(&help));
        buffer_free(&help);
        return EXIT_SUCCESS;
    }
    if (!parsed || !start(&relay, &error)) {
        fprintf(stderr, "hoprace-relay: %s\n", error.text);
        return parsed ? EXIT_FAILURE : EXIT_USAGE;
    }
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    return EXIT_SUCCESS;
}
