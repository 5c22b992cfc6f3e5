#include "shared/base/calendar.h"

#include <time.h>

DateText text_of_date(int64_t unix_time, DateStyle style) {
    DateText date = {0};
    time_t moment = (time_t)unix_time;
    struct tm parts;
    if (!gmtime_r(&moment, &parts)) return date;
    switch (style) {
    case DATE_FOR_PROGRAMS: strftime(date.text, sizeof date.text, "%Y-%m-%dT%H:%M:%SZ", &parts); break;
    case DATE_FOR_PEOPLE: strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &parts); break;
    case DATE_FOR_FILES: strftime(date.text, sizeof date.text, "%Y%m%d-%H%M%S", &parts); break;
    }
    return date;
}
