#include "shared/race/trail.h"

typedef struct {
    uint32_t tick;
    Fixed progress;
} Mark;

static const Mark *marks_of(const Trail *trail) {
    return (const Mark *)(const void *)trail->marks.data;
}

static size_t mark_count(const Trail *trail) {
    return trail->marks.size / sizeof(Mark);
}

void trail_note(Trail *trail, uint32_t tick, Fixed progress) {
    if (tick <= trail->known_tick) return;
    size_t count = mark_count(trail);
    Mark last = count ? marks_of(trail)[count - 1] : (Mark){0};
    /* Progress is steady between two marks, so the end of a halt is marked too. */
    if (progress > last.progress && trail->known_tick > last.tick)
        buffer_append(&trail->marks, &(Mark){trail->known_tick, last.progress}, sizeof(Mark));
    if (progress > last.progress) buffer_append(&trail->marks, &(Mark){tick, progress}, sizeof(Mark));
    trail->known_tick = tick;
}

void trail_end(Trail *trail, uint32_t finish_tick) {
    trail->ended = true;
    trail->finish_tick = finish_tick;
}

void trail_free(Trail *trail) {
    buffer_free(&trail->marks);
    *trail = (Trail){0};
}

/* The stretch that ends at the first mark which is past `tick` or beyond `progress`. */
static void find_stretch(const Trail *trail, uint32_t tick, Fixed progress, Mark *from, Mark *to) {
    const Mark *marks = marks_of(trail);
    size_t low = 0, high = mark_count(trail);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (marks[middle].tick > tick || marks[middle].progress > progress)
            high = middle;
        else
            low = middle + 1;
    }
    *from = low > 0 ? marks[low - 1] : (Mark){0};
    *to = low < mark_count(trail) ? marks[low] : *from;
}

static Fixed progress_at(const Trail *trail, uint32_t tick) {
    Mark from, to;
    find_stretch(trail, tick, INT32_MAX, &from, &to);
    if (tick <= from.tick || to.tick == from.tick) return from.progress;
    return from.progress +
           (Fixed)((int64_t)(to.progress - from.progress) * (tick - from.tick) / (to.tick - from.tick));
}

/* How long before `tick` the leader got beyond `progress`; at least 1. */
static int32_t ticks_since_passing(const Trail *leader, Fixed progress, uint32_t tick) {
    Mark from, to;
    find_stretch(leader, UINT32_MAX, progress, &from, &to);
    uint32_t passed = from.tick;
    if (to.progress > from.progress)
        passed += (uint32_t)((int64_t)(to.tick - from.tick) * (progress - from.progress) /
                             (to.progress - from.progress));
    return max_i32((int32_t)tick - (int32_t)passed, 1);
}

int32_t trail_lead(const Trail *a, const Trail *b, uint32_t tick) {
    if (!a->ended) tick = min_u32(tick, a->known_tick);
    if (!b->ended) tick = min_u32(tick, b->known_tick);
    bool a_finished = a->finish_tick && a->finish_tick <= tick,
         b_finished = b->finish_tick && b->finish_tick <= tick;
    if ((a_finished || b_finished) && a->finish_tick && b->finish_tick)
        return (int32_t)b->finish_tick - (int32_t)a->finish_tick;

    Fixed a_progress = a_finished ? INT32_MAX : progress_at(a, tick);
    Fixed b_progress = b_finished ? INT32_MAX : progress_at(b, tick);
    if (a_progress == b_progress) return 0;
    return a_progress > b_progress ? ticks_since_passing(a, b_progress, tick)
                                   : -ticks_since_passing(b, a_progress, tick);
}
