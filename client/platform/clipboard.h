/* The system's clipboard, as UTF-8 text. */
#pragma once

#include "shared/base/buffer.h"

/* False if there is no clipboard to be had. */
bool clipboard_copy(const char *text);
/* Appends what it holds, which is untrusted. */
void clipboard_paste(Buffer *out);
