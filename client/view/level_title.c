#include "client/view/level_title.h"

#include <stdio.h>

#include "shared/language/language.h"

LevelTitle level_title(const LevelOrigin *origin) {
    if (origin->source == SOURCE_FILE) return origin_title(origin);
    LevelTitle title;
    unsigned long long seed = origin->seed;
    int generator = (int)origin_generator(origin);
    bool daily = origin->source == SOURCE_DAILY, usual = daily || origin->length == LENGTH_NORMAL;
    const char *length = origin->length == LENGTH_SHORT ? _("short") : _("long");
    char name[48];
    if (daily)
        snprintf(name, sizeof name, _("Daily %04llu-%02llu-%02llu"), seed / 10000, seed / 100 % 100,
                 seed % 100);
    else
        snprintf(name, sizeof name, _("Seed %llu"), seed);
    if (generator == 1 && usual)
        snprintf(title.text, sizeof title.text, "%s", name);
    else if (generator == 1)
        snprintf(title.text, sizeof title.text, "%s (%s)", name, length);
    else if (usual)
        snprintf(title.text, sizeof title.text, _("%s (gen. %d)"), name, generator);
    else
        snprintf(title.text, sizeof title.text, _("%s (%s, gen. %d)"), name, length, generator);
    return title;
}
