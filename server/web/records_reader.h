/* Reads the status page's records on a thread of its own, so that no other request waits for the database.
 * Requests that wait together share one reading. */
#pragma once

#include <microhttpd.h>

#include "shared/base/buffer.h"

typedef struct RecordsReader RecordsReader;

RecordsReader *records_reader_open(const char *data_folder, bool beside_game);
/* Lets every waiting request go on, and takes no more. Call it before the daemon is stopped. */
void records_reader_stop(RecordsReader *reader);
void records_reader_close(RecordsReader *reader);

/* Suspends the connection until a reading begun after this call is done. False if it has stopped. */
bool records_reader_await(RecordsReader *reader, struct MHD_Connection *connection);
/* Appends the latest reading, as HTML. */
void records_reader_copy(RecordsReader *reader, Buffer *out);
