#include "client/cli/outcome_line.h"

#include <inttypes.h>

#include "shared/base/text.h"

json_t *outcome_json(const char *name, const Outcome *outcome) {
    return json_pack("{s:s, s:i, s:o, s:i, s:i}", "name", name, "place", (int)outcome->place, "finish_tick",
                     outcome->finish_tick ? json_integer(outcome->finish_tick) : json_null(), "score",
                     (int)outcome->score, "deaths", (int)outcome->deaths);
}

void outcome_write(const char *name, const Outcome *outcome, Buffer *out) {
    TimeText time = text_of_ticks(outcome->finish_tick);
    buffer_printf(out, "%s: place %" PRIu32 ", ", name, outcome->place);
    if (outcome->finish_tick)
        buffer_printf(out, "%s (finish tick %" PRIu32 ")", time.text, outcome->finish_tick);
    else
        buffer_printf(out, "did not finish");
    buffer_printf(out, ", score %" PRIu32 ", deaths %" PRIu32, outcome->score, outcome->deaths);
}
