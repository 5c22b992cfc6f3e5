/* The page of a race's awards, and of its places over time. */
#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/screens/room/pages.h"
#include "client/screens/room/podium.h"
#include "client/screens/room/standings_page.h"
#include "client/view/racer_colors.h"
#include "shared/language/language.h"

enum { AWARD_HEIGHT = 78, LANE_MIN = 26, LANE_MAX = 64, CHART_ROWS = 6, AXIS_WIDTH = 36, AXIS_HEIGHT = 26 };
/* Between the plot and the names, where the lines of those who share a place part. */
enum { FAN_WIDTH = 26 };

static const struct {
    const char *sprite, *title;
} AWARD_LOOKS[AWARD_KINDS] = {
    [AWARD_COMEBACK] = {"item_rocket", N_("Comeback")},
    [AWARD_TROUBLEMAKER] = {"item_goo", N_("Troublemaker")},
    [AWARD_LIGHTNING_ROD] = {"storm", N_("Lightning rod")},
    [AWARD_FRONT_RUNNER] = {"crown", N_("Front runner")},
    [AWARD_COLLECTOR] = {"coin", N_("Collector")},
    [AWARD_PERFECTIONIST] = {"icon_star", N_("Perfectionist")},
    [AWARD_STUNT_DOUBLE] = {"spring", N_("Stunt double")},
};

static void write_deed(char *out, size_t size, const Award *award) {
    int count = award->count;
    switch (award->kind) {
    case AWARD_COMEBACK: snprintf(out, size, P_("Gained %d place", "Gained %d places", count), count); break;
    case AWARD_TROUBLEMAKER: snprintf(out, size, P_("Landed %d hit", "Landed %d hits", count), count); break;
    case AWARD_LIGHTNING_ROD: snprintf(out, size, P_("Took %d hit", "Took %d hits", count), count); break;
    case AWARD_FRONT_RUNNER:
        snprintf(out, size, P_("Led for %d second", "Led for %d seconds", count), count);
        break;
    case AWARD_COLLECTOR: snprintf(out, size, P_("Took %d coin", "Took %d coins", count), count); break;
    case AWARD_PERFECTIONIST:
        snprintf(out, size, P_("%d perfect move", "%d perfect moves", count), count);
        break;
    default: snprintf(out, size, P_("Fell %d time", "Fell %d times", count), count); break;
    }
}

static void draw_award(App *app, const Visit *visit, const Award *award, Rect box) {
    const Entrant *winner = &visit->log.story.entrants[award->racer];
    char deed[96];
    write_deed(deed, sizeof deed, award);
    ui_draw_row(&app->ui, box, COLOR_RAISED, false);
    Rect space = rect_inset(box, 8, 3);
    canvas_sprite(app->canvas, AWARD_LOOKS[award->kind].sprite, 0,
                  rect_around(rect_centre(cut_left(&space, 48, 8)), 48, 48), (SpriteStyle){0});
    float line = space.h / 3;
    canvas_text(app->canvas, _(AWARD_LOOKS[award->kind].title), cut_top(&space, line, 0),
                text_style(TEXT_SMALL, COLOR_GOOD));
    Rect who = cut_top(&space, line, 0);
    entrant_draw_badge(app->canvas, winner, rect_centre(cut_left(&who, 24, 6)), 24);
    canvas_text(app->canvas, winner->name, who,
                text_style(20, visit_is_self(visit, winner) ? COLOR_ACCENT : COLOR_PAPER));
    canvas_text(app->canvas, deed, space, text_style(TEXT_SMALL, COLOR_MUTED));
}

static void draw_awards(App *app, const Visit *visit, Rect space) {
    const RaceStory *story = &visit->log.story;
    ui_heading(&app->ui, &space, _("Awards"));
    if (story->award_count == 0) ui_notice(&app->ui, space, _("Nobody stood out this time."));
    for (int i = 0; i < story->award_count && space.h >= AWARD_HEIGHT; i++)
        draw_award(app, visit, &story->awards[i], cut_top(&space, AWARD_HEIGHT, 8));
}

/* A lane for each place. If there are too many racers, the last is for all the rest. */
typedef struct {
    Rect plot, names;
    int lanes;
} Chart;

static Vec chart_point(const Chart *chart, int moment, int place) {
    return (Vec){chart->plot.x + chart->plot.w * (float)moment / (STORY_MOMENTS - 1),
                 chart->plot.y +
                     chart->plot.h * ((float)min_i32(place, chart->lanes) - 0.5F) / (float)chart->lanes};
}

static Vec badge_point(const Chart *chart, int lane) {
    return (Vec){rect_right(chart->plot) + FAN_WIDTH, chart_point(chart, 0, lane).y};
}

static void draw_axes(App *app, const Chart *chart, const RaceStory *story) {
    TextStyle style = flush_right(text_style(TEXT_SMALL, COLOR_MUTED));
    for (int lane = 1; lane <= chart->lanes; lane++) {
        char place[16];
        snprintf(place, sizeof place, "%d%s", lane,
                 lane == chart->lanes && lane < story->racer_count ? "+" : "");
        Vec left = chart_point(chart, 0, lane);
        canvas_fill(app->canvas, (Rect){left.x, left.y - 1, chart->plot.w, 2}, COLOR_RAISED);
        canvas_text_at(app->canvas, place, (Vec){left.x - 10, left.y}, style);
    }
    Rect foot = {chart->plot.x, rect_bottom(chart->plot), chart->plot.w, AXIS_HEIGHT};
    canvas_text(app->canvas, text_of_ticks(story->ticks).text, foot, style);
    canvas_text(app->canvas, text_of_ticks(story->ticks / STORY_MOMENTS).text, foot,
                text_style(TEXT_SMALL, COLOR_MUTED));
}

static void draw_line(App *app, const Chart *chart, const uint8_t places[], int last_lane, float width,
                      Color color) {
    for (int moment = 0; moment + 1 < STORY_MOMENTS; moment++) {
        Vec from = chart_point(chart, moment, places[moment]);
        canvas_circle(app->canvas, from, width / 2, color);
        canvas_line(app->canvas, from, chart_point(chart, moment + 1, places[moment + 1]), width, color);
    }
    Vec end = chart_point(chart, STORY_MOMENTS - 1, places[STORY_MOMENTS - 1]);
    canvas_circle(app->canvas, end, width / 2, color);
    canvas_line(app->canvas, end, badge_point(chart, last_lane), width / 2, color);
}

/* Only the podium's lines and the player's stand out, since a party's all cross. */
static void draw_course(App *app, const Chart *chart, const RaceStory *story, int racer, int lane, bool own) {
    Color color = entrant_color(&story->entrants[racer]);
    if (!own && lane > PODIUM_STEPS) {
        draw_line(app, chart, story->places[racer], lane, 2, color_mix(color, COLOR_PANEL, 0.55F));
        return;
    }
    float width = own ? 7 : 4;
    draw_line(app, chart, story->places[racer], lane, width + 3, COLOR_PANEL);
    draw_line(app, chart, story->places[racer], lane, width, color);
}

static void draw_name(App *app, const Chart *chart, const Entrant *entrant, int lane, bool own) {
    Vec end = badge_point(chart, lane);
    entrant_draw_badge(app->canvas, entrant, end, LANE_MIN);
    float height = chart->plot.h / (float)chart->lanes;
    canvas_text(app->canvas, entrant->name,
                (Rect){chart->names.x, end.y - height / 2, chart->names.w, height},
                text_style(TEXT_SMALL, own ? COLOR_ACCENT : COLOR_PAPER));
}

static float names_width(App *app, const RaceStory *story) {
    float widest = 0;
    for (int i = 0; i < story->racer_count; i++)
        widest = fmaxf(widest, canvas_text_width(app->canvas, story->entrants[i].name,
                                                 text_style(TEXT_SMALL, COLOR_PAPER)));
    return widest + 1;
}

static void draw_chart(App *app, const Visit *visit, Rect space) {
    const RaceStory *story = &visit->log.story;
    ui_heading(&app->ui, &space, _("Places over time"));
    cut_bottom(&space, AXIS_HEIGHT, 0);
    cut_left(&space, AXIS_WIDTH, 0);
    Chart chart = {.names = cut_right(&space, fminf(names_width(app, story), space.w * 0.42F),
                                      FAN_WIDTH + LANE_MIN / 2.0F + 6),
                   .lanes = clamp_i32((int)(space.h / LANE_MIN), 2, story->racer_count)};
    chart.plot = cut_top(&space, fminf(space.h, (float)(chart.lanes * LANE_MAX)), 0);
    draw_axes(app, &chart, story);

    /* Racers are in the order of their places. The player is always shown, and on top. */
    int own = 0;
    while (own < story->racer_count && !visit_is_self(visit, &story->entrants[own])) own++;
    bool raced = own < story->racer_count;
    int own_lane = raced ? min_i32(own + 1, chart.lanes) : 0;
    for (int lane = chart.lanes; lane > 0; lane--)
        if (lane != own_lane) draw_course(app, &chart, story, lane - 1, lane, false);
    if (raced) draw_course(app, &chart, story, own, own_lane, true);
    for (int lane = 1; lane <= chart.lanes; lane++)
        draw_name(app, &chart, &story->entrants[lane == own_lane ? own : lane - 1], lane, lane == own_lane);
}

void story_show(App *app, RoomScreen *screen) {
    StandingsLayout layout = standings_begin(app, screen, SHOWING_STORY, _("Highlights"), CHART_ROWS, false);
    draw_awards(app, screen->visit, layout.podium);
    draw_chart(app, screen->visit, layout.table);
}
