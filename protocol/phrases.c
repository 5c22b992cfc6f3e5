#include "protocol/phrases.h"

const char *const PHRASE_TEXTS[PHRASE_COUNT] = {
    [PHRASE_NONE] = "",
    [PHRASE_SMILE] = ":)",
    [PHRASE_LAUGH] = ":D",
    [PHRASE_GASP] = ":O",
    [PHRASE_CRY] = ":'(",
    [PHRASE_GRUMBLE] = ">:(",
    [PHRASE_LOVE] = "<3",
    [PHRASE_HELLO] = "Hello!",
    [PHRASE_GOOD_LUCK] = "Good luck!",
    [PHRASE_GOOD_RACE] = "Good race!",
    [PHRASE_SO_CLOSE] = "So close!",
    [PHRASE_ONE_MORE] = "One more?",
    [PHRASE_WAIT] = "Wait for me!",
    [PHRASE_GO] = "Let's go!",
    [PHRASE_BYE] = "Bye, all!",
};
