#include "client/platform/clipboard.h"

#include "client/platform/web/browser.h"

bool clipboard_copy(const char *text) {
    return browser_copy(text);
}

/* A page may not read the clipboard. The browser pastes into the real input of typing.js instead. */
void clipboard_paste(Buffer *out) {
    (void)out;
}
