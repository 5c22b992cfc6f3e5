/* A party race's mail as it arrives: in any order, and more than once. */
#pragma once

#include "protocol/mail_batch.h"
#include "protocol/results.h"

typedef struct {
    Mail mail;
    Buffer arrived; /* A byte for each page, which is 1 once it is here. */
} Mailbox;

Mailbox mailbox_open(const Lineup *lineup);
void mailbox_free(Mailbox *mailbox);
/* `batch` is untrusted. */
void mailbox_take(Mailbox *mailbox, const MailBatch *batch);
