#include "server/hub/mail.h"

#include "protocol/mail_batch.h"
#include "server/hub/player.h"

enum { PAGES_UNANSWERED = 4 }; /* The most that a quick link has yet to acknowledge. */

static void seal_page(Race *race, uint32_t number) {
    Letter *page = mail_open_page(&race->mail, number);
    for (int i = 0; i < race->seat_count; i++) {
        Seat *seat = &race->seats[i];
        uint32_t lag = diary_lag(&seat->diary, number);
        page[i] = (seat->absent || seat->quit) && lag > 0
                      ? (Letter){.state = WRITER_GONE}
                      : diary_letter(&seat->diary, race->stage->level, number, lag);
    }
}

void mail_seal_due_pages(Race *race) {
    Mail *mail = &race->mail;
    uint32_t due =
        min_u32((uint32_t)max_i32(race->clock - SEAL_TICKS, 0), race->stage->time_limit) / PAGE_TICKS;
    while (mail->seat_count && mail->page_count < due) seal_page(race, ++mail->page_count);
}

/* Returns the page after the last that it sent. */
static uint32_t send_from(Hub *hub, const Player *player, const Race *race, uint32_t first_page) {
    MailBatch batch;
    batch.race_number = race->number;
    mail_batch_fill(&batch, &race->mail, first_page);
    player_send(hub, player, MESSAGE_MAIL, &batch);
    return first_page + batch.page_count;
}

void mail_send(Hub *hub, Player *player, const Race *race) {
    const Pulse *pulse = &player->pulse;
    if (pulse->race_number != race->number || !pulse->holds_level || pulse->pages >= race->mail.page_count ||
        player->protocol < PROTOCOL_2)
        return;
    /* Each page goes out as it is sealed; only a slow link needs it again before the next. */
    bool just_sealed = race->clock % PAGE_TICKS < TICKS_PER_SNAPSHOT;
    if (!just_sealed && race->mail.page_count - pulse->pages <= PAGES_UNANSWERED) return;
    uint32_t next = send_from(hub, player, race, pulse->pages + 1);
    if (next > race->mail.page_count) return;
    /* One who is far behind also gets the rest in rotation, which does not wait for a round trip. */
    if (player->next_page < next || player->next_page > race->mail.page_count) player->next_page = next;
    player->next_page = send_from(hub, player, race, player->next_page);
}
