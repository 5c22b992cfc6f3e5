#include "client/platform/abilities.h"

#include "client/platform/web/browser.h"

Abilities platform_abilities(void) {
    static const char *home_link;
    if (!home_link) home_link = browser_home_link();
    return (Abilities){.hides_profile = true, .home_link = home_link};
}
