#include "server/web/page.h"

#include <inttypes.h>

#include "server/store/boards.h"
#include "shared/base/calendar.h"
#include "shared/base/text.h"

enum { ROOMS_SHOWN = 24, BOARDS_SHOWN = 12, LEADERS_SHOWN = 10, RACES_SHOWN = 15 };

static const char UNREADABLE[] = "The records cannot be read just now.";

static void write_escaped(Buffer *out, const char *text) {
    for (; *text; text++) {
        if (*text == '<' || *text == '>' || *text == '&' || *text == '"' || *text == '\'')
            buffer_printf(out, "&#%d;", *text);
        else
            buffer_append_byte(out, (uint8_t)*text);
    }
}

/* Anyone's text. <bdi> keeps a right-to-left name from reordering what is beside it. */
static void write_text(Buffer *out, const char *text) {
    buffer_printf(out, "<bdi>");
    write_escaped(out, text);
    buffer_printf(out, "</bdi>");
}

static void write_name(Buffer *out, const char *name, bool bot) {
    write_text(out, name);
    if (bot) buffer_printf(out, " <span class=tag>bot</span>");
}

static void write_note(Buffer *out, const char *note) {
    buffer_printf(out, "<p class=note>%s</p>", note);
}

/* Ends a row with a time and a link. */
static void write_time_and_replay(Buffer *out, uint32_t finish_tick, const ReplayName *replay,
                                  bool beside_game) {
    TimeText time = text_of_ticks(finish_tick);
    buffer_printf(out, "<td class=end>%s<td class=end>", finish_tick ? time.text : "no finish");
    if (!replay_name_is_valid(replay->text)) return;
    if (beside_game)
        buffer_printf(out, "<a href=\"../#replay=status/replays/%s\">watch</a> · ", replay->text);
    buffer_printf(out, "<a href=\"replays/%s\" download>%s</a>", replay->text,
                  beside_game ? "file" : "replay");
}

static void write_header(const Overview *overview, bool beside_game, Buffer *out) {
    buffer_printf(out, "<!doctype html>\n<html lang=en><meta charset=utf-8>"
                       "<meta name=viewport content=\"width=device-width, initial-scale=1\"><title>");
    write_escaped(out, overview->status.name);
    buffer_printf(out, " · Hoprace</title><link rel=icon href=\"data:,\"><link rel=stylesheet href=style.css>"
                       "<script src=live.js defer></script>\n"
                       "<header><div class=column><p class=brand>Hoprace server<h1>");
    write_text(out, overview->status.name);
    if (beside_game)
        buffer_printf(out, "</h1><p><a class=play href=../>Play now</a>");
    else
        buffer_printf(out, "</h1><p>Join with <code>hoprace <span id=host>ADDRESS</span>:%d</code>",
                      overview->endpoint.port);
    buffer_printf(out,
                  "%s</div>"
                  "<svg viewBox=\"0 0 1200 72\" preserveAspectRatio=none aria-hidden=true>"
                  "<path opacity=.35 d=\"M0 34Q150 0 330 30T700 22T1200 18V72H0Z\"/>"
                  "<path d=\"M0 56Q220 30 460 54T900 48T1200 50V72H0Z\"/></svg></header>\n",
                  !overview->status.needs_password ? ""
                  : beside_game                    ? " with the password"
                                                   : " and the password");
}

static void write_figures(const Overview *overview, Buffer *out) {
    uint64_t minutes = overview->uptime_seconds / 60, hours = minutes / 60;
    bool in_days = hours >= 48;
    buffer_printf(
        out,
        "<dl class=figures id=figures data-live><div><dt>Players<dd>%d / %d</div><div><dt>Rooms<dd>%d</div>"
        "<div><dt>Races since start<dd>%" PRIu64 "</div><div><dt>%s<dd>",
        overview->status.players, overview->status.max_players, overview->status.rooms,
        overview->hub.races_finished, overview->draining ? "Stopping soon, after" : "Up for");
    if (hours > 0) buffer_printf(out, "%" PRIu64 " %s ", in_days ? hours / 24 : hours, in_days ? "d" : "h");
    buffer_printf(out, "%" PRIu64 " %s</div></dl>\n", in_days ? hours % 24 : minutes % 60,
                  in_days ? "h" : "min");
}

static void write_room(const Overview *overview, const RoomOverview *room, Buffer *out) {
    const char *phase = PHASE_NAMES[room->phase];
    uint32_t seconds = room->clock / TICKS_PER_SECOND;
    buffer_printf(out, "<article class=card><h3>");
    write_text(out, room->name);
    buffer_printf(out, "<span class=\"tag %s\">%s", phase, phase);
    if (room->phase == PHASE_RACING)
        buffer_printf(out, " %" PRIu32 ":%02" PRIu32, seconds / 60, seconds % 60);
    buffer_printf(out, "</span></h3><p class=note>");
    write_text(out, room->level.text);
    buffer_printf(out, " · %s<br>%d / %d players", MODE_NAMES[room->mode], room->players, room->capacity);
    if (room->bots > 0) buffer_printf(out, " · %d bot%s", room->bots, room->bots == 1 ? "" : "s");
    if (room->cup_races > 0) buffer_printf(out, " · cup of %d", room->cup_races);
    buffer_printf(out, "<ul class=people>");
    for (int i = 0; i < overview->player_count; i++) {
        const PlayerOverview *player = &overview->players[i];
        if (player->room_number != room->number) continue;
        buffer_printf(out, "<li%s>", player->racing ? " class=racing" : "");
        write_name(out, player->entrant.name, player->entrant.bot);
    }
    buffer_printf(out, "</ul></article>");
}

static void write_rooms(const Overview *overview, Buffer *out) {
    int shown = 0;
    buffer_printf(out, "<section id=rooms data-live><h2>Rooms</h2><div class=cards>");
    for (int i = 0; i < overview->room_count && shown < ROOMS_SHOWN; i++) {
        if (!room_is_listed(&overview->rooms[i])) continue;
        write_room(overview, &overview->rooms[i], out);
        shown++;
    }
    buffer_printf(out, "</div>");
    if (overview->room_count == 0) write_note(out, "Nobody is here yet. Join, and the first race is yours.");
    if (overview->room_count > shown)
        buffer_printf(out, "<p class=note>%d more, private or not shown.</p>", overview->room_count - shown);
    buffer_printf(out, "</section>\n");
}

static void write_board(Database *database, const NamedBoard *board, bool beside_game, Buffer *out) {
    Best leaders[LEADERS_SHOWN];
    int count = LEADERS_SHOWN;
    bool read = database_read_leaders(database, &board->key, leaders, &count, &(Error){0});
    buffer_printf(out, "<article class=card><h3>");
    write_text(out, board->title.text);
    buffer_printf(out, "</h3><p class=note>");
    write_text(out, board->mode);
    buffer_printf(out, " · %s rules<table>", RULES_NAMES[board->key.rules]);
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "<tr><td class=rank><span class=place%d>%d</span><td>", i + 1, i + 1);
        write_text(out, leaders[i].record.entrant.name);
        write_time_and_replay(out, leaders[i].record.finish_tick, &leaders[i].replay, beside_game);
    }
    buffer_printf(out, "</table>");
    if (!read) write_note(out, UNREADABLE);
    buffer_printf(out, "</article>");
}

static void write_boards(Database *database, bool beside_game, Buffer *out) {
    NamedBoard boards[BOARDS_SHOWN];
    int count = database ? BOARDS_SHOWN : 0;
    bool read = database && database_read_boards(database, boards, &count, &(Error){0});
    buffer_printf(out, "<section id=boards data-live><h2>Leaderboards</h2><div class=cards>");
    for (int i = 0; i < count; i++) write_board(database, &boards[i], beside_game, out);
    buffer_printf(out, "</div>");
    if (!read || count == 0) write_note(out, read ? "No records yet. Bots set none." : UNREADABLE);
    buffer_printf(out, "</section>\n");
}

static void write_race(const RaceSummary *race, bool beside_game, Buffer *out) {
    DateText date = text_of_date(race->started_at, DATE_FOR_PEOPLE);
    buffer_printf(out, "<tr><td class=\"note roomy\">%s UTC<td>", date.text);
    write_text(out, race->board.title.text);
    buffer_printf(out, "<td class=\"note roomy\">");
    write_text(out, race->board.mode);
    buffer_printf(out, " · %d racer%s<td>", race->racers, race->racers == 1 ? "" : "s");
    write_name(out, race->winner, race->winner_is_bot);
    write_time_and_replay(out, race->finish_tick, &race->replay, beside_game);
}

static void write_races(Database *database, bool beside_game, Buffer *out) {
    RaceSummary races[RACES_SHOWN];
    int count = database ? RACES_SHOWN : 0;
    bool read = database && database_read_races(database, races, &count, &(Error){0});
    buffer_printf(out, "<section id=races data-live>");
    if (!read) {
        buffer_printf(out, "<h2>Latest races</h2>");
        write_note(out, UNREADABLE);
    } else if (count > 0) {
        buffer_printf(out, "<h2>Latest races</h2><div class=card>");
        write_note(out, beside_game
                            ? "Each with its winner."
                            : "Each with its winner. Watch a replay with <b>hoprace --replay FILE</b>.");
        buffer_printf(out, "<table>");
        for (int i = 0; i < count; i++) write_race(&races[i], beside_game, out);
        buffer_printf(out, "</table></div>");
    }
    buffer_printf(out, "</section>\n");
}

void page_write_records(Database *database, bool beside_game, Buffer *out) {
    write_boards(database, beside_game, out);
    write_races(database, beside_game, out);
}

void page_write(const Overview *overview, const char *records, bool beside_game, Buffer *out) {
    write_header(overview, beside_game, out);
    buffer_printf(out, "<main class=column>");
    write_figures(overview, out);
    write_rooms(overview, out);
    buffer_printf(out, "%s", records);
    buffer_printf(out, "</main><footer>Hoprace " HOPRACE_VERSION " · <a href=status.json>status.json</a> · "
                       "<a href=metrics>metrics</a></footer>\n");
}
