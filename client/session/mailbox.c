#include "client/session/mailbox.h"

#include <string.h>

Mailbox mailbox_open(const Lineup *lineup) {
    if (lineup->stage->rules != RULES_PARTY) return (Mailbox){0};
    return (Mailbox){.mail = {.salt = lineup->salt, .seat_count = lineup->racer_count}};
}

void mailbox_free(Mailbox *mailbox) {
    mail_free(&mailbox->mail);
    buffer_free(&mailbox->arrived);
}

void mailbox_take(Mailbox *mailbox, const MailBatch *batch) {
    Mail *mail = &mailbox->mail;
    Buffer *arrived = &mailbox->arrived;
    size_t seats = (size_t)mail->seat_count;
    if (seats == 0 || batch->seat_count != mail->seat_count) return;
    for (uint32_t i = 0; i < batch->page_count; i++) {
        uint32_t page = batch->first_page + i;
        while (arrived->size < page) buffer_append_byte(arrived, 0);
        if (arrived->data[page - 1]) continue;
        arrived->data[page - 1] = 1;
        memcpy(mail_open_page(mail, page), &batch->letters[i * seats], seats * sizeof(Letter));
    }
    while (mail->page_count < arrived->size && arrived->data[mail->page_count]) mail->page_count++;
}
