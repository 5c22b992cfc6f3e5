#include "client/platform/bookmark.h"

/* An installed game starts only when the player starts it. */
void bookmark_place(const Address *address, const char *password) {
    (void)address;
    (void)password;
}
