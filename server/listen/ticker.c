#include "server/listen/ticker.h"

#include "protocol/seal/sealer.h"
#include "shared/base/memory.h"
#include "shared/os/process.h"

enum { CLOSING_US = 500000, CATCH_UP_TICKS_MAX = TICKS_PER_SECOND, TICKS_PER_SWEEP = TICKS_PER_SECOND / 4 };

const uint32_t LATENESS_BOUNDS_US[LATENESS_BUCKETS - 1] = {1000,  2000,  4000,   8000,   12000,
                                                           16666, 33333, 100000, 1000000};

struct Ticker {
    Hub *hub; /* NULL once closing. */
    Identity identity;
    Listener *listeners;
    uv_timer_t timer;
    bool awake;
    uint64_t first_tick_us, tick; /* Deadlines come from these, since timers drift. */
    uint64_t wake_tick;           /* Those before it are put off until then. */
    bool may_rest;                /* No player's ping would count the wait. */
    uint64_t close_by_us;
    TickCounters counters;
};

static void turn_away(void *context, const LinkEvent *event) {
    (void)context;
    if (event->kind == LINK_OPENED) link_close(event->link, REASON_STOPPING);
}

static void receive(Ticker *ticker, uint64_t now_us) {
    if (ticker->hub) hub_set_time(ticker->hub, (HubTime){now_us / 1000, process_unix_time()});
    for (Listener *listener = ticker->listeners; listener; listener = listener->next) {
        if (ticker->hub)
            hub_receive(ticker->hub, listener->sealer);
        else
            transport_receive(listener->sealer, now_us, turn_away, NULL);
    }
}

static uint64_t deadline_us(const Ticker *ticker) {
    uint64_t tick = ticker->tick > ticker->wake_tick ? ticker->tick : ticker->wake_tick;
    return ticker->first_tick_us + tick * 1000000 / TICKS_PER_SECOND;
}

static void count_tick(TickCounters *counters, uint64_t lateness_us) {
    int bucket = 0;
    while (bucket < LATENESS_BUCKETS - 1 && lateness_us > LATENESS_BOUNDS_US[bucket]) bucket++;
    counters->count++;
    counters->by_lateness[bucket]++;
    counters->lateness_sum_us += lateness_us;
}

/* Returns whether a sweep is due. */
static bool run_due_ticks(Ticker *ticker, uint64_t now_us) {
    bool sweep_due = !ticker->hub;
    for (int ticks = 0; deadline_us(ticker) <= now_us; ticks++) {
        count_tick(&ticker->counters, now_us - deadline_us(ticker));
        /* After a long stall the race clocks slip, rather than burst. */
        if (ticks == CATCH_UP_TICKS_MAX) ticker->first_tick_us += now_us - deadline_us(ticker);
        if (ticker->hub) hub_tick(ticker->hub);
        sweep_due |= ++ticker->tick % TICKS_PER_SWEEP == 0;
    }
    return sweep_due;
}

/* Returns whether no link is in use. */
static bool sweep(Ticker *ticker) {
    bool deserted = ticker->may_rest = true;
    for (Listener *listener = ticker->listeners; listener; listener = listener->next) {
        if (listener->sweep(listener)) continue;
        deserted = false;
        ticker->may_rest &= listener->transport->times_messages;
    }
    return deserted;
}

static void on_closed(uv_handle_t *timer) {
    free(timer->data);
}

static void finish_closing(Ticker *ticker) {
    for (Listener *listener = ticker->listeners, *next; listener; listener = next) {
        next = listener->next;
        if (!listener->in_memory) transport_destroy(listener->sealer);
        listener->close(listener);
    }
    uv_close((uv_handle_t *)&ticker->timer, on_closed);
}

static void on_timer(uv_timer_t *timer) {
    Ticker *ticker = timer->data;
    uint64_t now_us = process_now_us();
    receive(ticker, now_us);
    bool sweep_due = run_due_ticks(ticker, now_us);
    for (Listener *listener = ticker->listeners; listener; listener = listener->next)
        transport_flush(listener->sealer);
    bool deserted = sweep_due && sweep(ticker);
    /* Waking is most of what a small server costs. */
    ticker->wake_tick =
        ticker->tick + (uint64_t)(ticker->hub && ticker->may_rest ? hub_quiet_ticks(ticker->hub) : 0);

    if (!ticker->hub && (deserted || now_us >= ticker->close_by_us)) {
        finish_closing(ticker);
    } else if (deserted && hub_is_idle(ticker->hub)) {
        ticker->awake = false;
    } else {
        /* Rounded up, and never 0, which would starve the rest of the loop. */
        uv_update_time(timer->loop);
        uint64_t now_ms = uv_now(timer->loop), due_ms = (deadline_us(ticker) + 999) / 1000;
        uv_timer_start(timer, on_timer, due_ms > now_ms ? due_ms - now_ms : 1, 0);
    }
}

Ticker *ticker_create(uv_loop_t *loop, Hub *hub, const Identity *identity) {
    Ticker *ticker = NEW(Ticker);
    ticker->hub = hub;
    ticker->identity = *identity;
    uv_timer_init(loop, &ticker->timer);
    ticker->timer.data = ticker;
    return ticker;
}

static bool allows_handshake(void *context, Ip peer) {
    const Ticker *ticker = context;
    return ticker->hub && hub_allows_handshake(ticker->hub, peer);
}

void ticker_serve(Ticker *ticker, Listener *listener) {
    listener->sealer = listener->in_memory ? listener->transport
                                           : sealer_for_server(listener->transport, &ticker->identity,
                                                               allows_handshake, ticker);
    listener->next = ticker->listeners;
    ticker->listeners = listener;
    listener->sweep(listener);
}

void ticker_wake(Ticker *ticker) {
    if (ticker->awake) return;
    ticker->awake = true;
    ticker->first_tick_us = process_now_us();
    ticker->tick = ticker->wake_tick = 0;
    uv_timer_start(&ticker->timer, on_timer, 0, 0);
}

const Hub *ticker_hub(const Ticker *ticker) {
    return ticker->hub;
}

TickCounters ticker_counters(const Ticker *ticker) {
    return ticker->counters;
}

void ticker_close(Ticker *ticker) {
    ticker->hub = NULL;
    ticker->close_by_us = process_now_us() + CLOSING_US;
    ticker_wake(ticker);
}
