/* Pages of a party race's mail on their way to a client. Protocol 2. */
#pragma once

#include "shared/world/mail.h"

enum { BATCH_LETTERS_MAX = 640 };

typedef struct {
    uint16_t race_number;
    int seat_count;
    uint32_t first_page, page_count;
    Letter letters[BATCH_LETTERS_MAX];
} MailBatch;

/* As many of the pages from `first_page` on as fit one packet: at least one, which must be there. */
void mail_batch_fill(MailBatch *batch, const Mail *mail, uint32_t first_page);
WireFields mail_batch_serialize;
