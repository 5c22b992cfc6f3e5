/* What players might type, as long as the game lets them. */
#pragma once

#define LONG_NAME "Wolfeschlegelsteinhausen"
#define FIRST_IN_CROWD "Maximiliane Wolkenbruch"
#define LONGEST_LINE                                                                                         \
    "Before we start: the pizza is on its way, so this is the last cup for an hour. Whoever comes last "     \
    "fetches the plates, and whoever leaves goo on the very first platform again washes all of them up."

static const char *const CROWD_NAMES[] = {
    FIRST_IN_CROWD, "Bo",      "Grandma on the big sofa", "Zoë",           "xX_Speedrunner2000_Xx",
    "Christopher",  "Mei Lin", "The Postman's Daughter",  "كريم 🦊", "Bartholomew",
    "प्रिया",        "Dad",     "Anastasia Konstantinova", "Jo 7",          "Captain Slow"};
