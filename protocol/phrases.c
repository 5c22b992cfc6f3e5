#include "protocol/phrases.h"

#include "shared/language/language.h"

const char *const PHRASE_TEXTS[PHRASE_COUNT] = {
    [PHRASE_NONE] = "",
    [PHRASE_SMILE] = ":)",
    [PHRASE_LAUGH] = ":D",
    [PHRASE_GASP] = ":O",
    [PHRASE_CRY] = ":'(",
    [PHRASE_GRUMBLE] = ">:(",
    [PHRASE_LOVE] = "<3",
    [PHRASE_HELLO] = N_("Hello!"),
    [PHRASE_GOOD_LUCK] = N_("Good luck!"),
    [PHRASE_GOOD_RACE] = N_("Good race!"),
    [PHRASE_SO_CLOSE] = N_("So close!"),
    [PHRASE_ONE_MORE] = N_("One more?"),
    [PHRASE_WAIT] = N_("Wait for me!"),
    [PHRASE_GO] = N_("Let's go!"),
    [PHRASE_BYE] = N_("Bye, all!"),
};
