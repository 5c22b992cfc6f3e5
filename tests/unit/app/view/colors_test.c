/* Racers' colours as colour-blind players see them, by the simulation of Machado, Oliveira and Fernandes
 * (2009) at full severity. Distances are CIE76, in which about 2 is just noticeable. */
#include "tests/unit/check.h"

#include "client/view/racer_colors.h"
#include "shared/base/memory.h"

enum { DISTANCE_MIN = 20 };

typedef struct {
    double at[3];
} Triple;

typedef struct {
    const char *name;
    double matrix[9]; /* Of linear RGB, row by row. */
} Sight;

static const Sight SIGHTS[] = {
    {"usual sight", {1, 0, 0, 0, 1, 0, 0, 0, 1}},
    {"protanopia",
     {0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998}},
    {"deuteranopia",
     {0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881}},
    {"tritanopia",
     {1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900}},
};

/* Each row is divided by that of white. */
static const double TO_XYZ[9] = {0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728};

static Triple transform(const double matrix[9], Triple color) {
    Triple result = {0};
    for (int i = 0; i < 9; i++) result.at[i / 3] += matrix[i] * color.at[i % 3];
    for (int i = 0; i < 3; i++) result.at[i] = fmin(1, fmax(0, result.at[i]));
    return result;
}

static double linear(uint8_t channel) {
    return channel > 10 ? pow((channel / 255.0 + 0.055) / 1.055, 2.4) : channel / 255.0 / 12.92;
}

static Triple lab_as_seen(const Sight *sight, Color color) {
    Triple rgb = {{linear(color.r), linear(color.g), linear(color.b)}};
    Triple f = transform(TO_XYZ, transform(sight->matrix, rgb));
    for (int i = 0; i < 3; i++) f.at[i] = f.at[i] > 0.008856 ? cbrt(f.at[i]) : 7.787 * f.at[i] + 16.0 / 116;
    return (Triple){{116 * f.at[1] - 16, 500 * (f.at[0] - f.at[1]), 200 * (f.at[1] - f.at[2])}};
}

static double distance(const Sight *sight, Color first, Color second) {
    Triple a = lab_as_seen(sight, first), b = lab_as_seen(sight, second);
    return hypot(hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]), a.at[2] - b.at[2]);
}

TEST(the_simulation_confuses_red_with_green) {
    Color red = COLOR_HEX(0xD62728), green = COLOR_HEX(0x2CA02C);
    assert_true(distance(&SIGHTS[0], red, green) > 100);
    assert_true(distance(&SIGHTS[2], red, green) < DISTANCE_MIN / 2.0);
}

TEST(every_hue_differs_from_the_others_and_from_the_panel_for_everyone) {
    for (const Sight *sight = SIGHTS; sight < SIGHTS + COUNT_OF(SIGHTS); sight++) {
        for (int a = 0; a < HUE_COUNT; a++) {
            for (int b = a + 1; b <= HUE_COUNT; b++) {
                Color other = b < HUE_COUNT ? COLOR_HEX(RACER_HUES[b]) : COLOR_PANEL;
                double apart = distance(sight, COLOR_HEX(RACER_HUES[a]), other);
                if (apart < DISTANCE_MIN)
                    fail_msg("%d and %d are %.1f apart with %s", a, b, apart, sight->name);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simulation_confuses_red_with_green),
        cmocka_unit_test(every_hue_differs_from_the_others_and_from_the_panel_for_everyone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
