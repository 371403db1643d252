// Colours that mean different things look different, on a screen and on a photocopy.
#include "figures/fixture.h"

#include <math.h>

RUNNER_SUITE(colours);

typedef struct {
    double lightness, a, b;
} Lab;

// CIE 1976 L*a*b*, from sRGB under D65.
static Lab lab_of(Theme theme, Ink ink) {
    static const double shares[3][3] = {
        {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};
    double xyz[3] = {0};
    for (size_t i = 0; i < 3; i++) {
        for (size_t channel = 0; channel < 3; channel++) {
            const double level = (theme_colour(theme, ink) >> (16 - 8 * channel) & 0xFF) / 255.0;
            xyz[i] += shares[i][channel] *
                      (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
        }
        xyz[i] = xyz[i] > 0.008856 ? cbrt(xyz[i]) : 7.787 * xyz[i] + 16.0 / 116;
    }
    return (Lab){116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
}

static double distance(Theme theme, Ink first, Ink second) {
    const Lab one = lab_of(theme, first);
    const Lab other = lab_of(theme, second);
    return hypot(one.lightness - other.lightness, hypot(one.a - other.a, one.b - other.b));
}

static double lightness_apart(Theme theme, Ink first, Ink second) {
    return fabs(lab_of(theme, first).lightness - lab_of(theme, second).lightness);
}

Test(colours, the_players_differ_in_lightness) {
    static const Ink inks[] = {INK_LEFT, INK_RIGHT, INK_NEUTRAL};
    static const Ink tints[] = {INK_LEFT_TINT, INK_RIGHT_TINT, INK_NEUTRAL_TINT};
    for (Theme theme = THEME_LIGHT; theme <= THEME_PRINT; theme++) {
        for (size_t i = 0; i < 3; i++) {
            cr_expect_geq(lightness_apart(theme, inks[i], inks[(i + 1) % 3]), 11);
            cr_expect_geq(lightness_apart(theme, tints[i], tints[(i + 1) % 3]), 8);
        }
    }
}

Test(colours, no_series_is_like_another_or_like_amber) {
    for (size_t i = 0; i < SERIES_COUNT; i++) {
        for (Theme theme = THEME_LIGHT; theme <= THEME_DARK; theme++) {
            cr_expect_geq(distance(theme, ink_series(i), INK_ACCENT), 30, "%zu", i);
            cr_expect_geq(distance(theme, ink_series_tint(i), INK_ACCENT_TINT), 25, "%zu", i);
            for (size_t j = 0; j < i; j++) {
                cr_expect_geq(distance(theme, ink_series(i), ink_series(j)), 20, "%zu %zu", i, j);
                cr_expect_geq(distance(theme, ink_series_tint(i), ink_series_tint(j)), 17,
                              "%zu %zu", i, j);
            }
        }
        for (size_t j = 0; j < i; j++) {
            cr_expect_geq(distance(THEME_PRINT, ink_series_tint(i), ink_series_tint(j)), 5);
        }
    }
}
