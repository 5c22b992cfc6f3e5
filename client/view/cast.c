#include "client/view/cast.h"

#include "shared/os/process.h"

static const char *const IDS[CAST_SIZE + 1] = {"pip",   "ember", "moss",   "bolt",
                                               "sunny", "plum",  "button", "lotl"};

const char *cast_id(int character) {
    return IDS[(unsigned)character % CAST_SIZE];
}

const CastMember *cast_member(int character) {
    static const CastMember cast[CAST_SIZE] = {
        {"Pip", {0xD9, 0xCF, 0xFF, 255}},    {"Ember", {0xFF, 0x9A, 0x4D, 255}},
        {"Moss", {0x62, 0xD6, 0x9A, 255}},   {"Bolt", {0x6C, 0xC3, 0xF5, 255}},
        {"Sunny", {0xFF, 0xE0, 0x5C, 255}},  {"Plum", {0xAE, 0x8B, 0xF5, 255}},
        {"Button", {0xF7, 0x6C, 0x6C, 255}}, {"Lotl", {0xFF, 0xB0, 0xD2, 255}},
    };
    return &cast[(unsigned)character % CAST_SIZE];
}

ArtFiles cast_and_scenery(void) {
    static const char *const sheets[] = {"climb.svg",     "run.svg",     "scenery.svg", "pieces.svg",
                                         "dunes.svg",     "glacier.svg", "cavern.svg",  "party.svg",
                                         "interface.svg", "editor.svg",  "poses.svg",   NULL};
    return (ArtFiles){process_asset_path("art"), sheets, IDS};
}
