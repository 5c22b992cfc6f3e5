/* Answers to HTTP requests, and what is read from their headers. */
#pragma once

#include <microhttpd.h>

#include "shared/base/buffer.h"

#define PLAIN_TEXT "text/plain; charset=utf-8"
#define HTML_TEXT "text/html; charset=utf-8"

typedef struct {
    unsigned status;           /* 0 while the request is suspended. */
    struct MHD_Response *body; /* Owned. NULL drops the connection. */
} Reply;

/* `text` lasts for ever. */
Reply reply_fixed(unsigned status, const char *type, const void *text);
/* Takes over `body`. */
Reply reply_buffer(const char *type, Buffer *body);
/* False if there is no such ordinary file. */
bool reply_file(const char *type, const char *path, Reply *reply);
Reply reply_not_found(void);
void reply_add(Reply reply, const char *header, const char *value);

/* Empty if there is none. */
const char *request_header(struct MHD_Connection *connection, const char *name);
/* Whether a header such as "gzip, br;q=0.8" lists `item`, and not with q=0. */
bool request_lists(struct MHD_Connection *connection, const char *name, const char *item);
