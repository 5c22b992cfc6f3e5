#include "client/platform/abilities.h"

Abilities platform_abilities(void) {
    return (Abilities){.can_host = true, .can_search = true, .can_quit = true};
}
