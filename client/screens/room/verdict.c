#include "client/screens/room/verdict.h"

#include <stdio.h>

#include "client/screens/racer_row.h"
#include "client/view/hud_parts.h"
#include "shared/language/language.h"

enum { PHOTO_FINISH_TICKS = 15 };

bool verdict_is_win(const Result *own) {
    return own && own->outcome.place == 1 && own->outcome.finish_tick;
}

void verdict_write_place(char *out, size_t size, uint32_t place) {
    snprintf(out, size, _("You came %s"), hud_place_text((int)place).text);
}

void verdict_write_headline(char *out, size_t size, const Result *own) {
    if (!own)
        text_copy(out, size, _("Race over"));
    else if (verdict_is_win(own))
        text_copy(out, size, _("You won!"));
    else if (!own->outcome.finish_tick)
        text_copy(out, size, own->quit ? _("You gave up") : _("Did not finish"));
    else
        verdict_write_place(out, size, own->outcome.place);
}

bool verdict_write_margin(char *out, size_t size, const Results *results, const Result *own) {
    const Result *winner = &results->results[0];
    uint32_t first = results->count > 0 ? winner->outcome.finish_tick : 0;
    uint32_t second = results->count > 1 ? results->results[1].outcome.finish_tick : 0;
    bool close = first && second && second - first <= PHOTO_FINISH_TICKS;
    if (!first || !second)
        text_copy(out, size,
                  !first               ? _("Nobody reached the finish")
                  : results->count > 1 ? _("Only one reached the finish")
                                       : "");
    else if (first == second)
        text_copy(out, size,
                  results->results[1].outcome.place == 1 ? _("A dead heat!")
                                                         : _("Level on time: coins and falls decide"));
    else if (own == winner)
        snprintf(out, size, close ? _("Photo finish! Won by %s s") : _("Won by %s s"),
                 seconds_text(second - first).text);
    else
        snprintf(out, size, close ? _("Photo finish! %s won by %s s") : _("%s won by %s s"),
                 winner->entrant.name, seconds_text(second - first).text);
    return close;
}

const Result *verdict_record_setter(const Results *results, uint32_t record_tick) {
    for (const Result *result = results->results; result < results->results + results->count; result++)
        if (!result->entrant.bot && result->outcome.finish_tick && result->outcome.finish_tick < record_tick)
            return result;
    return NULL;
}
