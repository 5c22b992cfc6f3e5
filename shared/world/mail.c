#include "shared/world/mail.h"

#include <string.h>

enum {
    CROWD = 8, /* From this many racers on, the pace is the third best's, so that one ace does not arm
                  everyone. */
    GAIN_BITS = 4,
};

void mail_free(Mail *mail) {
    buffer_free(&mail->letters);
    *mail = (Mail){0};
}

const Letter *mail_page(const Mail *mail, uint32_t number) {
    return (const Letter *)(const void *)mail->letters.data + (size_t)(number - 1) * (size_t)mail->seat_count;
}

Letter *mail_open_page(Mail *mail, uint32_t number) {
    size_t page_size = (size_t)mail->seat_count * sizeof(Letter), end = number * page_size;
    size_t added = end > mail->letters.size ? end - mail->letters.size : 0;
    memset(buffer_extend(&mail->letters, added), 0, added);
    return (Letter *)(void *)(mail->letters.data + end - page_size);
}

int mail_bolt_target(const Mail *mail, const Letter page[], int sender) {
    int target = NOBODY;
    for (int seat = 0; seat < mail->seat_count; seat++)
        if (seat != sender && page[seat].state == WRITER_RACING &&
            (target == NOBODY || page[seat].progress > page[target].progress))
            target = seat;
    return target;
}

World mail_start_world(const Mail *mail, const Level *level, Rules rules, int seat) {
    World world = world_start(level, rules);
    if (rules == RULES_PARTY) world.party = (PartyState){.salt = mail->salt, .seat = (uint8_t)seat};
    return world;
}

uint32_t mail_horizon(const Mail *mail) {
    return mail->seat_count ? (mail->page_count + 1) * PAGE_TICKS + READ_TICKS - 1 : UINT32_MAX;
}

/* Where the rival to keep up with is now, had they gone on at par since the page. */
static Fixed pace_of(const Mail *mail, const Letter page[], int reader, const Level *level) {
    int32_t best = -1, second = -1, third = -1, racers = 1;
    for (int seat = 0; seat < mail->seat_count; seat++) {
        if (seat == reader || page[seat].state == WRITER_GONE) continue;
        third = max_i32(third, min_i32(second, page[seat].progress));
        second = max_i32(second, min_i32(best, page[seat].progress));
        best = max_i32(best, page[seat].progress);
        racers++;
    }
    if (best < 0) return 0;
    int64_t pace = (int64_t)(racers >= CROWD ? third : best) * LETTER_GRAIN + READ_TICKS * PAR_SPEED;
    return pace < level->distance ? (Fixed)pace : level->distance;
}

static void drop_goo(PartyState *party, const Letter *letter, int sender, uint32_t tick) {
    memmove(party->puddles + 1, party->puddles, (PUDDLES_MAX - 1) * sizeof(Puddle));
    Point at = {min_i32(letter->x, COLUMNS_MAX * (UNIT / LETTER_GRAIN)) * LETTER_GRAIN,
                min_i32(letter->y, TOWER_TOP / LETTER_GRAIN) * LETTER_GRAIN};
    party->puddles[0] = (Puddle){at, tick, (uint8_t)sender};
}

static unsigned read_page(const Mail *mail, const Letter page[], World *world, const Level *level) {
    PartyState *party = &world->party;
    uint32_t tick = world->tick + 1;
    unsigned events = 0;
    party->pace = pace_of(mail, page, party->seat, level);
    for (int sender = 0; sender < mail->seat_count; sender++) {
        const Letter *letter = &page[sender];
        if (sender == party->seat) continue;
        if (letter->item == ITEM_GOO && world->furthest / LETTER_GRAIN < letter->progress)
            drop_goo(party, letter, sender, tick);
        if (letter->item == ITEM_BOLT && !party->bolt_tick &&
            mail_bolt_target(mail, page, sender) == party->seat) {
            party->bolt_tick = tick + WARNING_TICKS;
            party->bolt_sender = (uint8_t)sender;
            events |= EVENT_WARNED;
        }
    }
    return events;
}

Step mail_step_world(const Mail *mail, World *world, const Level *level, Input input) {
    uint32_t tick = world->tick + 1;
    bool due = mail->seat_count && tick > READ_TICKS && tick % PAGE_TICKS == 0 && !world_is_over(world);
    unsigned events =
        due ? read_page(mail, mail_page(mail, (tick - READ_TICKS) / PAGE_TICKS), world, level) : 0;
    Step step = world_step(world, level, input);
    step.events |= events;
    return step;
}

static void letter_serialize(Wire *wire, Letter *letter, const Letter *before) {
    uint32_t gain = (uint32_t)(letter->progress - before->progress);
    if (wire_flag(wire, "plain",
                  gain < 1 << GAIN_BITS && !letter->item && letter->lag == before->lag &&
                      letter->state == before->state)) {
        gain = wire_bits(wire, "gain", gain, GAIN_BITS);
        if (wire_check(wire, "progress", before->progress + gain <= UINT16_MAX))
            *letter = (Letter){
                .progress = (uint16_t)(before->progress + gain), .lag = before->lag, .state = before->state};
        return;
    }
    letter->progress = (uint16_t)wire_bits(wire, "progress", letter->progress, 16);
    letter->lag = (uint16_t)wire_varint(wire, "lag", letter->lag, UINT16_MAX);
    letter->state = (uint8_t)wire_up_to(wire, "racer's state", letter->state, 2, WRITER_STATES - 1);
    letter->item = (uint8_t)wire_up_to(wire, "item", letter->item, 3, ITEM_COUNT - 1);
    if (letter->item != ITEM_GOO) return;
    letter->x = (uint16_t)wire_bits(wire, "goo's x", letter->x, 16);
    letter->y = (uint16_t)wire_bits(wire, "goo's y", letter->y, 16);
}

void pages_serialize(Wire *wire, Letter letters[], int seat_count, uint32_t count) {
    size_t seats = (size_t)seat_count;
    for (size_t i = 0; i < seats * count && wire_ok(wire); i++)
        letter_serialize(wire, &letters[i], i < seats ? &(Letter){0} : &letters[i - seats]);
}
