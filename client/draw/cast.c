#include "client/draw/cast.h"

const CastMember *cast_member(int character) {
    static const CastMember cast[CAST_SIZE] = {
        {"pip", "Pip", {0xD9, 0xCF, 0xFF, 255}},       {"ember", "Ember", {0xFF, 0x9A, 0x4D, 255}},
        {"moss", "Moss", {0x62, 0xD6, 0x9A, 255}},     {"bolt", "Bolt", {0x6C, 0xC3, 0xF5, 255}},
        {"sunny", "Sunny", {0xFF, 0xE0, 0x5C, 255}},   {"plum", "Plum", {0xAE, 0x8B, 0xF5, 255}},
        {"button", "Button", {0xF7, 0x6C, 0x6C, 255}}, {"lotl", "Lotl", {0xFF, 0xB0, 0xD2, 255}},
    };
    return &cast[(unsigned)character % CAST_SIZE];
}
