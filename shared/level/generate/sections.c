/* What keeps every take-off window at 10 ticks or more, even in a rush: a jump crosses at most 3 cells on the
 * level, 2 when it rises by one and 1 when it rises by two. A coin is worth half a second, so they are rare.
 *
 * No expression here draws two random numbers, because C leaves their order open. */
#include "shared/level/generate/sections.h"

static int between(const Pen *pen, int low, int high) {
    return rng_between(pen->rng, low, high);
}

/* A bump or two, with a coin for those who jump high. */
static void meadow(Pen *pen) {
    int width = between(pen, 3, 4);
    pen->row++;
    pen_ground(pen, width);
    pen_put(pen, 1, 2, CELL_COIN);
    pen->row--;
    pen_ground(pen, 3);
}

static void hill(Pen *pen) {
    int height = between(pen, 2, 3);
    for (int i = 0; i < height; i++) {
        pen->row++;
        pen_ground(pen, 2);
    }
    pen_put(pen, 0, 2, CELL_COIN);
    for (int i = 0; i < height; i++) {
        pen_ground(pen, 1);
        pen->row--;
    }
    pen_ground(pen, 2);
}

static void gaps(Pen *pen) {
    for (int left = between(pen, 2, 3); left > 0; left--) {
        if (left == 1) pen_put(pen, 1, 2, CELL_COIN);
        pen_chasm(pen, pen_measure(pen, 1, 3));
        if (left > 1) pen_ground(pen, pen_measure(pen, 3, 2));
    }
}

static void trenches(Pen *pen) {
    pen_spike_pit(pen, pen_measure(pen, 1, 3));
    pen_ground(pen, pen_measure(pen, 3, 2));
    pen_put(pen, 1, 2, CELL_COIN);
    pen_spike_pit(pen, pen_measure(pen, 2, 3));
}

static void hurdles(Pen *pen) {
    for (int left = between(pen, 2, 3); left > 0; left--) {
        if (left == 2) pen_put(pen, 2, 0, CELL_COIN);
        pen_box(pen, 0, 0, 1, pen_measure(pen, 1, 2), CELL_BLOCK);
        pen_ground(pen, left > 1 ? 4 : 2);
    }
}

static void stairs_up(Pen *pen) {
    bool broken = pen_dares(pen);
    for (int left = between(pen, 2, 3); left > 0; left--) {
        if (broken) pen_chasm(pen, between(pen, 1, 2));
        pen->row++;
        if (left > 1) pen_ground(pen, broken ? 2 : 3);
    }
}

static void stairs_down(Pen *pen) {
    bool spiked = pen_dares(pen);
    for (int left = between(pen, 2, 3); left > 0; left--) {
        pen->row--;
        if (spiked) pen_spike_pit(pen, 2);
        pen_ground(pen, 2);
    }
}

static void spike_rhythm(Pen *pen) {
    int beats = pen_measure(pen, 2, 4);
    int rest = pen_measure(pen, 4, 2);
    pen_ground(pen, 1);
    for (int left = beats; left > 0; left--) {
        if (left == 1) pen_put(pen, 0, 2, CELL_COIN);
        pen_spike(pen);
        pen_ground(pen, left > 1 ? rest : 1);
    }
}

/* The roof cuts a held jump short. */
static void tunnel(Pen *pen) {
    int pits = pen_measure(pen, 2, 3), length = 4 * pits + 3;
    pen_ground(pen, 1);
    pen_box(pen, 0, 2, length, 2, CELL_BLOCK);
    pen_box(pen, 1, 4, length - 2, pen->level->course.rows, CELL_BLOCK);
    pen_ground(pen, 3);
    for (int left = pits; left > 0; left--) {
        if (left == 1) pen_put(pen, 0, 1, CELL_COIN);
        pen_spike_pit(pen, 1);
        pen_ground(pen, 3);
    }
}

/* Under a boulder, or over it for a coin. */
static void underpass(Pen *pen) {
    int length = between(pen, 4, 6);
    pen_ground(pen, 1);
    pen_box(pen, 0, 1, length, 1, CELL_BLOCK);
    pen_put(pen, length - 2, 2, CELL_COIN);
    pen_ground(pen, length + 2);
}

/* Up a cliff by one-way floors. */
static void scaffold(Pen *pen) {
    pen_box(pen, 1, 1, 3, 1, CELL_ONE_WAY);
    pen_box(pen, 4, 3, 2, 1, CELL_ONE_WAY);
    pen_put(pen, 4, 4, CELL_COIN);
    pen_ground(pen, 6);
    pen->row += between(pen, 4, 5);
}

/* Down a cliff: a leap takes the coin, and later on must clear the spikes at its foot. */
static void plunge(Pen *pen) {
    bool spiked = pen_dares(pen);
    pen_put(pen, 2, 1, CELL_COIN);
    pen->row -= spiked ? 2 : 3; /* Spikes any lower would be off the screen. */
    if (spiked) pen_spike_pit(pen, 2);
    pen_ground(pen, spiked ? 3 : 5);
}

static void long_leap(Pen *pen) {
    pen_ground(pen, 1);
    pen_put(pen, 1, 2, CELL_COIN);
    pen_chasm(pen, 3);
    pen->row -= between(pen, 1, 2);
    pen_ground(pen, 2);
}

static void pillars(Pen *pen) {
    for (int left = between(pen, 2, 4); left > 0; left--) {
        pen_chasm(pen, 2);
        pen->row += between(pen, -1, 1);
        pen_ground(pen, pen_measure(pen, 3, 1));
    }
    pen_put(pen, 1, 2, CELL_COIN);
    pen_chasm(pen, 2);
}

/* Floating rocks in an arch. */
static void stepping_stones(Pen *pen) {
    static const int heights[] = {0, 1, 0};
    for (int i = 0; i < 3; i++) {
        int width = pen_measure(pen, 3, 2);
        pen_chasm(pen, pen_measure(pen, 1, 2));
        pen_box(pen, 0, heights[i], width, 1, CELL_BLOCK);
        if (i == 1) pen_put(pen, width, heights[i] + 3, CELL_COIN);
        pen_chasm(pen, width);
    }
    pen_chasm(pen, 2);
}

/* What is left of a bridge over a bed of spikes. */
static void broken_bridge(Pen *pen) {
    pen->row--;
    for (int left = between(pen, 2, 3); left >= 0; left--) {
        int planks = pen_measure(pen, 3, 2);
        pen_box(pen, 0, 0, planks, 1, CELL_ONE_WAY);
        if (left == 1) pen_put(pen, planks + 1, 3, CELL_COIN);
        pen_spike_pit(pen, planks + (left > 0 ? pen_measure(pen, 1, 3) : 0));
    }
    pen->row++;
}

/* Coins along planks overhead, and plain ground for those who slip or do not care. */
static void high_road(Pen *pen) {
    pen_box(pen, 1, 1, 2, 1, CELL_ONE_WAY);
    pen_box(pen, 5, 2, 2, 1, CELL_ONE_WAY);
    pen_box(pen, 9, 2, 2, 1, CELL_ONE_WAY);
    pen_put(pen, 6, 3, CELL_COIN);
    pen_put(pen, 10, 3, CELL_COIN);
    pen_ground(pen, 13);
}

/* A safe deck, and under it coins among spike pits. */
static void cellar(Pen *pen) {
    pen_box(pen, 2, -1, 10, 1, CELL_ONE_WAY);
    pen->row -= 3;
    for (int i = 0; i < 2; i++) {
        pen_ground(pen, i == 0 ? 4 : 2);
        pen_spike_pit(pen, 2);
        pen_put(pen, 0, 0, CELL_COIN);
    }
    pen_ground(pen, 3);
    pen->row++;
    pen_ground(pen, 2);
    pen->row++;
}

/* Spikes on the way up. */
static void ramparts(Pen *pen) {
    for (int left = 2; left > 0; left--) {
        pen_spike_pit(pen, 1);
        pen->row += pen_measure(pen, 1, 2);
        pen_ground(pen, 3);
    }
    pen_spike(pen);
    pen_ground(pen, 1);
}

/* One danger after another, with no room to think. */
static void gauntlet(Pen *pen) {
    for (int left = 3; left > 0; left--) {
        switch (between(pen, 0, 2)) {
        case 0: pen_chasm(pen, 3); break;
        case 1: pen_spike_pit(pen, 3); break;
        default:
            pen_ground(pen, 1);
            pen_spike(pen);
            pen_ground(pen, 1);
        }
        if (left == 2) pen_put(pen, -2, 2, CELL_COIN);
        pen_ground(pen, left > 1 ? 2 : 0);
    }
}

const Section SECTIONS[SECTION_COUNT] = {
    {meadow, 0, 25},          {hill, 0, 35},        {hurdles, 0, 60},    {underpass, 0, 50},
    {high_road, 0, 65},       {gaps, 0, 100},       {stairs_up, 0, 100}, {stairs_down, 0, 100},
    {trenches, 10, 100},      {plunge, 10, 100},    {scaffold, 10, 80},  {spike_rhythm, 15, 100},
    {tunnel, 20, 100},        {long_leap, 25, 100}, {cellar, 25, 100},   {stepping_stones, 30, 100},
    {broken_bridge, 35, 100}, {pillars, 45, 100},   {ramparts, 50, 100}, {gauntlet, 65, 100},
};
