#include "shared/level/generate/stretches.h"

/* clang-format off */
const Stretch STRETCHES[STRETCH_COUNT] = {
    {40, 30, {"5",    "Pwwc"}, {0}}, /* Ladder */
    {40, 20, {"2468", "PPwc"}, {0}}, /* Staircase */
    {40, 20, {"37",   "PwPm"}, {0}}, /* Zigzag */
    {39, 10, {"19",   "PPcc"}, {0}}, /* Round the back */
    {39, 20, {"4628", "TPwP"}, {0}}, /* Spring garden */
    {37, 10, {"2735", "PMmM"}, {0}}, /* Ferries */
    {40, 20, {"5364", "PwPw"}, {0}}, /* Long reach */
    {39, 20, {"3758", "CCcC"}, {0}}, /* Ruin */
    {38, 10, {"3746", "PBPb"}, {0}}, /* Will-o'-the-wisps */
    {40, 75, {"2847", "P"},    {0}}, /* Squirrel nest */
    {38, 20, {"1593", "MMMM"}, {0}}, /* Traffic */
    {40, 20, {"8147", "WcWC"}, {0}}, /* Spiral */
    {38, 10, {"5281", "MBPB"}, {0}}, /* Night ferries */
    {39, 50, {"7293", "CMcM"}, {0}}, /* Landslide */

    {37, 0,  {"2",    "P"},    {"7",   "T"}},   /* Lift shaft */
    {37, 0,  {"13",   "PPw"},  {"78",  "S"}},   /* Spring ladder */
    {37, 0,  {"5",    "Pw"},   {"19",  "TS"}},  /* Both walls */
    {37, 0,  {"2321", "P"},    {"768", "CSC"}}, /* Rotten express */
    {37, 0,  {"32",   "PPPw"}, {"7",   "SQ"}},  /* Leapfrog */
    {37, 0,  {"12",   "Pw"},   {"597", "S"}},   /* Slalom */
    {37, 0,  {"23",   "P"},    {"87",  "BSS"}}, /* Trapdoor */
    {37, 0,  {"4565", "Pww"},  {"91",  "SB"}},  /* Flickering walls */
    {37, 0,  {"21",   "P"},    {"7",   "QSQ"}}, /* Squirrel stairs */
    {37, 0,  {"13",   "PPPc"}, {"686", "SMS"}}, /* Connection */
    {37, 0,  {"2",    "Pw"},   {"869", "SBQ"}}, /* Obstacle course */
    {37, 0,  {"31",   "PPc"},  {"96",  "SSQ"}}, /* High wire */
};
/* clang-format on */
