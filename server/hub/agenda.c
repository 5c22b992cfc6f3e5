#include "server/hub/agenda.h"

#include "server/hub/attack.h"
#include "server/hub/crown.h"
#include "server/hub/needs.h"
#include "server/hub/stages.h"
#include "server/hub/vote.h"

int agenda_cup_races_run(const Room *room) {
    return room->cup_goes_on ? room->results->cup.races_run : 0;
}

static bool can_repeat(const Room *room) {
    return room->last_level && needs_stage_protocol(room->last_level) <= needs_room_protocol(room);
}

static bool is_repeat_wanted(const Room *room) {
    const Player *host = room_host(room);
    int people = 0, wishes = 0;
    for (int i = 0; i < room->member_count; i++) {
        const Player *member = room->members[i];
        people += !member->entrant.bot;
        wishes += !member->entrant.bot && member->wish.again;
    }
    return can_repeat(room) && host && (host->wish.again || 2 * wishes > people);
}

void agenda_wish_again(Player *player, bool again) {
    if (player->room->race) return;
    player->wish.again = again;
    player->room->view_changed = true;
}

void agenda_forget_wishes(Room *room) {
    for (int i = 0; i < room->member_count; i++) room->members[i]->wish.again = false;
}

static int playlist_turn(const Room *room) {
    return room->playlist_turn % room->settings.programme.playlist.count;
}

/* Without a vote or a repeat. A cup meets each generated level once in each mode, unless it keeps to one. */
static LevelOrigin planned_level(const Room *room) {
    const Programme *programme = &room->settings.programme;
    if (programme->pick == PICK_PLAYLIST) return programme->playlist.levels[playlist_turn(room)];
    LevelOrigin level = room->settings.level;
    if (level.source == SOURCE_FILE) return level;
    unsigned races_run = (unsigned)agenda_cup_races_run(room), modes = programme->one_mode ? 1 : MODE_COUNT;
    level.mode = (Mode)((level.mode + races_run % modes) % MODE_COUNT);
    if (level.source == SOURCE_SEED) level.seed += races_run / modes;
    if (level.source == SOURCE_DAILY && races_run >= modes) level.source = SOURCE_RANDOM;
    return level;
}

Stage *agenda_make_stage(Hub *hub, Room *room) {
    RoomSettings settings = room->settings;
    room->repeating = is_repeat_wanted(room);
    stage_release(room->level);
    room->level_withdrawn = false;
    if (room->repeating) {
        room->level = stage_retain(room->last_level);
    } else {
        settings.level = settings.programme.pick == PICK_VOTE ? vote_decide(hub, room) : planned_level(room);
        if (settings.level.source != SOURCE_FILE)
            settings.level.generator = needs_generator(room, &settings.level);
        settings.rules = RULES_RACE; /* So that the level alone decides who can play it again. */
        room->level = stages_make(hub, room, &settings);
    }
    Stage *stage = stage_with_rules(room->level, room->settings.rules);
    if (settings.programme.attack_minutes) stage->time_limit = attack_ticks(&settings.programme);
    return stage;
}

void agenda_move_on(Room *room) {
    stage_release(room->last_level);
    room->last_level = room->level_withdrawn ? NULL : stage_retain(room->level);
    agenda_forget_wishes(room);
    if (!room->repeating) vote_close(room);
    if (room->settings.cup_races && !room->cup_goes_on)
        room->playlist_turn = 0;
    else if (!room->repeating && room->settings.programme.pick == PICK_PLAYLIST)
        room->playlist_turn = playlist_turn(room) + 1;
}

Agenda agenda_describe(Hub *hub, Room *room) {
    const Programme *programme = &room->settings.programme;
    Agenda agenda = {.held = room->held,
                     .can_repeat = can_repeat(room),
                     .repeats = room->race ? room->repeating : is_repeat_wanted(room),
                     .attack_ticks = room->attack ? room->stage->time_limit : 0};
    agenda.level = room->race       ? room->stage->origin
                   : agenda.repeats ? room->last_level->origin
                                    : planned_level(room);
    agenda.voting = programme->pick == PICK_VOTE && !room->race && !agenda.repeats;
    if (agenda.voting) vote_show_ballot(hub, room, agenda.ballot);
    if (room->settings.cup_races) {
        agenda.races = room->settings.cup_races;
        agenda.race = min_i32(agenda_cup_races_run(room) + 1, agenda.races);
    } else if (programme->pick == PICK_PLAYLIST && programme->playlist.count > 1 && !agenda.repeats) {
        agenda.races = programme->playlist.count;
        agenda.race = playlist_turn(room) + 1;
    }
    return agenda;
}
