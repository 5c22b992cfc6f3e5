/* Writes lines to a stream from a thread of its own, so that a reader who stops reading stops nothing else.
 */
#pragma once

#include <uv.h>

#include "shared/base/buffer.h"

enum { OUTPUT_BACKLOG_MAX = 512 << 10 };

typedef struct Output Output;

/* Borrows the descriptor. */
Output *output_open(uv_file stream);
/* Copies `lines` and returns at once. False, with nothing written, if the backlog is full. */
bool output_write(Output *output, Bytes lines);
/* Waits a moment for the backlog. If the stream is still blocked, the thread is left to end with the program.
 */
void output_close(Output *output);
