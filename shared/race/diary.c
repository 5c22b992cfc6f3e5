#include "shared/race/diary.h"

typedef struct {
    uint32_t tick;
    Item item;
    Point at;
} ItemUse;

static uint16_t to_grains(Fixed length) {
    return (uint16_t)(max_i32(length, 0) / LETTER_GRAIN);
}

void diary_note(Diary *diary, const World *world) {
    const PartyState *party = &world->party;
    if (world->rules != RULES_PARTY) return;
    if (world->tick % PAGE_TICKS == 0)
        buffer_append(&diary->progress, &(uint16_t){to_grains(world->furthest)}, sizeof(uint16_t));
    if (party->used_tick == world->tick)
        buffer_append(&diary->uses, &(ItemUse){world->tick, party->used, party->footing}, sizeof(ItemUse));
    if (world->status == STATUS_FINISHED) diary->finish_tick = world->tick;
}

void diary_free(Diary *diary) {
    buffer_free(&diary->progress);
    buffer_free(&diary->uses);
}

static bool has_finished_by(const Diary *diary, uint32_t page) {
    return diary->finish_tick && diary->finish_tick <= page * PAGE_TICKS;
}

uint32_t diary_lag(const Diary *diary, uint32_t page) {
    uint32_t known = (uint32_t)(diary->progress.size / sizeof(uint16_t));
    return known >= page || has_finished_by(diary, page) ? 0 : page - known;
}

Letter diary_letter(Diary *diary, const Level *level, uint32_t page, uint32_t lag) {
    uint32_t known = page - lag, whole = to_grains(level->distance);
    if (has_finished_by(diary, known)) return (Letter){.progress = (uint16_t)whole, .state = WRITER_FINISHED};

    uint32_t progress = known ? ((const uint16_t *)(const void *)diary->progress.data)[known - 1] : 0;
    progress += (uint32_t)((uint64_t)lag * PAGE_TICKS * PAR_SPEED / LETTER_GRAIN);
    Letter letter = {.progress = (uint16_t)min_u32(progress, whole), .lag = (uint16_t)lag};
    if (diary->uses_told == diary->uses.size / sizeof(ItemUse)) return letter;
    const ItemUse *use = (const ItemUse *)(const void *)diary->uses.data + diary->uses_told;
    if (use->tick > known * PAGE_TICKS) return letter;
    diary->uses_told++;
    letter.item = (uint8_t)use->item;
    if (use->item == ITEM_GOO) {
        letter.x = to_grains(use->at.x + LETTER_GRAIN / 2);
        letter.y = to_grains(use->at.y + LETTER_GRAIN / 2);
    }
    return letter;
}
