#include "client/platform/bookmark.h"

#include "client/platform/web/browser.h"

void bookmark_place(const Address *address, const char *password) {
    AddressText link = address_link(address);
    if (address->scheme != SCHEME_HOPRACE) browser_bookmark(link.text, password);
}
