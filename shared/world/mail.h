/* All that the Worlds of a party race know of each other. Page n tells of tick n * PAGE_TICKS, is sealed by
 * the server SEAL_TICKS later, and is read by every World READ_TICKS later: time enough to reach everyone
 * first. */
#pragma once

#include "shared/world/party.h"

enum { PAGE_TICKS = 6, SEAL_TICKS = 30, READ_TICKS = 60, LETTER_GRAIN = UNIT / 8, NOBODY = -1 };

/* The numbers are on the wire. */
typedef enum { WRITER_RACING, WRITER_FINISHED, WRITER_GONE, WRITER_STATES } WriterState;

/* One racer's part of a page. Lengths are in LETTER_GRAIN. It has no padding, so its bytes can be compared.
 */
typedef struct {
    uint16_t progress;
    uint16_t lag;  /* By how many pages their inputs missed the seal. Progress over those is presumed. */
    uint16_t x, y; /* Where goo lies. */
    uint8_t state; /* A WriterState. */
    uint8_t item;  /* The Item that they used. */
} Letter;

/* Starts as {0}, which is the mail of a race under other rules. */
typedef struct {
    uint32_t salt;
    int seat_count;
    uint32_t page_count; /* Pages 1 to this are all here. */
    Buffer letters;      /* Page by page, and in each by seat. */
} Mail;

void mail_free(Mail *mail);
/* Page `number`, from 1: a Letter for each seat. Valid until the mail grows. */
const Letter *mail_page(const Mail *mail, uint32_t number);
/* The same for writing; makes room for it, but does not count it. */
Letter *mail_open_page(Mail *mail, uint32_t number);
/* The seat that a bolt from `sender` on this page strikes, or NOBODY. */
int mail_bolt_target(const Mail *mail, const Letter page[], int sender);

/* The World of a seat, under any rules. */
World mail_start_world(const Mail *mail, const Level *level, Rules rules, int seat);
/* The last tick that a World can be stepped to with the pages at hand; UINT32_MAX under other rules. */
uint32_t mail_horizon(const Mail *mail);
/* world_step(), after reading the page that is due. The World must be short of the horizon. */
Step mail_step_world(const Mail *mail, World *world, const Level *level, Input input);

/* `count` pages in a row, each as its change from the one before. */
void pages_serialize(Wire *wire, Letter letters[], int seat_count, uint32_t count);
