#include "protocol/mail_batch.h"

#include <string.h>

#include "shared/race/standings.h"

enum { BATCH_BYTES_MAX = 1000, LETTER_BYTES_MAX = 10 };
_Static_assert(RACERS_MAX *LETTER_BYTES_MAX < BATCH_BYTES_MAX, "any page must fit a batch");

static size_t encoded_size(MailBatch *batch) {
    Buffer encoded = {0};
    Wire wire = wire_writer(&encoded);
    mail_batch_serialize(&wire, batch);
    size_t size = encoded.size;
    buffer_free(&encoded);
    return size;
}

void mail_batch_fill(MailBatch *batch, const Mail *mail, uint32_t first_page) {
    uint32_t seats = (uint32_t)mail->seat_count;
    batch->seat_count = mail->seat_count;
    batch->first_page = first_page;
    batch->page_count = min_u32(mail->page_count - first_page + 1, BATCH_LETTERS_MAX / seats);
    memcpy(batch->letters, mail_page(mail, first_page), (size_t)batch->page_count * seats * sizeof(Letter));
    while (batch->page_count * seats * LETTER_BYTES_MAX > BATCH_BYTES_MAX &&
           encoded_size(batch) > BATCH_BYTES_MAX)
        batch->page_count /= 2;
}

void mail_batch_serialize(Wire *wire, void *record) {
    MailBatch *batch = record;
    batch->race_number = (uint16_t)wire_bits(wire, "race number", batch->race_number, 16);
    int seats = wire_count(wire, "seats", &batch->seat_count, RACERS_MAX);
    batch->first_page = wire_varint(wire, "first page", batch->first_page, TIME_LIMIT_MAX / PAGE_TICKS);
    batch->page_count =
        wire_varint(wire, "pages", batch->page_count, BATCH_LETTERS_MAX / (uint32_t)max_i32(seats, 1));
    if (wire_check(wire, "first page", batch->first_page > 0))
        pages_serialize(wire, batch->letters, seats, batch->page_count);
}
