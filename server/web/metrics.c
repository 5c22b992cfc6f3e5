#include "server/web/metrics.h"

#include <inttypes.h>

#include "shared/base/text.h"

static void describe(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

/* By Prometheus's convention, a name that ends in _total is a counter's. */
static void write_count(Buffer *out, const char *name, uint64_t value, const char *help) {
    describe(out, name, text_ends_with(name, "_total") ? "counter" : "gauge", help);
    buffer_printf(out, "%s %" PRIu64 "\n", name, value);
}

static void write_game(const Overview *overview, Buffer *out) {
    const HubCounters *hub = &overview->hub;
    write_count(out, "hoprace_players", (uint64_t)overview->status.players, "Players connected.");
    write_count(out, "hoprace_max_players", (uint64_t)overview->status.max_players,
                "The most players allowed.");
    write_count(out, "hoprace_racers", (uint64_t)hub->racers, "Players racing now.");
    write_count(out, "hoprace_rooms", (uint64_t)overview->status.rooms, "Rooms open.");
    write_count(out, "hoprace_joins_total", hub->joins, "Players admitted.");
    write_count(out, "hoprace_refusals_total", hub->refusals, "Players refused.");
    write_count(out, "hoprace_races_started_total", hub->races_started, "Races started.");
    write_count(out, "hoprace_races_finished_total", hub->races_finished, "Races finished.");
    write_count(out, "hoprace_world_steps_total", hub->world_steps, "Ticks simulated, over all racers.");
    write_count(out, "hoprace_corrections_total", hub->corrections,
                "Worlds sent to clients that were out of step.");
    write_count(out, "hoprace_bad_messages_total", hub->bad_messages, "Messages that made no sense.");
}

static void write_network(const UdpCounters *network, Buffer *out) {
    write_count(out, "hoprace_received_packets_total", network->packets_in, "UDP datagrams received.");
    write_count(out, "hoprace_sent_packets_total", network->packets_out, "UDP datagrams sent.");
    write_count(out, "hoprace_received_bytes_total", network->bytes_in, "UDP payload received.");
    write_count(out, "hoprace_sent_bytes_total", network->bytes_out, "UDP payload sent.");
    write_count(out, "hoprace_socket_errors_total", network->socket_errors, "Failed reads and sends.");
    write_count(out, "hoprace_kernel_drops_total", network->kernel_drops,
                "Datagrams lost to a full receive buffer.");
    write_count(out, "hoprace_status_replies_total", network->status_replies, "Status queries answered.");
}

static void write_ticks(const TickCounters *counters, Buffer *out) {
    static const char name[] = "hoprace_tick_lateness_seconds";
    write_count(out, "hoprace_ticks_total", counters->count, "Server ticks; an empty server does not tick.");
    describe(out, name, "histogram", "How long after its time each tick began.");
    uint64_t ticks = 0;
    for (int i = 0; i < LATENESS_BUCKETS; i++) {
        ticks += counters->by_lateness[i];
        buffer_printf(out, "%s_bucket{le=\"", name);
        if (i < LATENESS_BUCKETS - 1)
            buffer_printf(out, "%g", LATENESS_BOUNDS_US[i] / 1e6);
        else
            buffer_printf(out, "+Inf");
        buffer_printf(out, "\"} %" PRIu64 "\n", ticks);
    }
    buffer_printf(out, "%s_sum %.6f\n%s_count %" PRIu64 "\n", name, (double)counters->lateness_sum_us / 1e6,
                  name, ticks);
}

static void write_store(const StoreCounters *store, Buffer *out) {
    write_count(out, "hoprace_races_saved_total", store->races_saved, "Races made durable.");
    write_count(out, "hoprace_save_failures_total", store->save_failures,
                "Races that could not be saved at the first try.");
    write_count(out, "hoprace_races_held", (uint64_t)store->races_held, "Races that wait for another try.");
    write_count(out, "hoprace_races_lost_total", store->races_lost, "Races that will not be tried again.");
    write_count(out, "hoprace_store_jobs", (uint64_t)store->waiting, "Jobs waiting for the disk.");
    write_count(out, "hoprace_replay_bytes", (uint64_t)store->replay_bytes,
                "The size of the stored replays.");
}

static void write_process(const Overview *overview, Buffer *out) {
    size_t resident = 0;
    uv_rusage_t usage = {0};
    uv_resident_set_memory(&resident);
    uv_getrusage(&usage);
    describe(out, "hoprace_build_info", "gauge", "The server's version, as a label.");
    buffer_printf(out, "hoprace_build_info{version=\"" HOPRACE_VERSION "\"} 1\n");
    write_count(out, "hoprace_uptime_seconds", overview->uptime_seconds, "Time since the server started.");
    write_count(out, "hoprace_log_dropped_lines_total", overview->log_lines_dropped,
                "Log lines that nobody read.");
    write_count(out, "process_resident_memory_bytes", resident, "Resident memory.");
    describe(out, "process_cpu_seconds_total", "counter", "User and system CPU time.");
    buffer_printf(out, "process_cpu_seconds_total %.6f\n",
                  (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                      (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
}

void metrics_write(const Overview *overview, Buffer *out) {
    write_game(overview, out);
    write_network(&overview->network, out);
    write_ticks(&overview->ticks, out);
    write_store(&overview->store, out);
    write_process(overview, out);
}
