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

// Rec. 709 luma, out of 255. Many programs make grey by this, and not by lightness.
static double luma_of(Theme theme, Ink ink) {
    const uint32_t colour = theme_colour(theme, ink);
    return 0.2126 * (colour >> 16) + 0.7152 * (colour >> 8 & 0xFF) + 0.0722 * (colour & 0xFF);
}

Test(colours, the_players_differ_in_lightness) {
    static const Ink inks[] = {INK_LEFT, INK_RIGHT, INK_NEUTRAL};
    static const Ink tints[] = {INK_LEFT_TINT, INK_RIGHT_TINT, INK_NEUTRAL_TINT};
    for (Theme theme = THEME_LIGHT; theme <= THEME_PRINT; theme++) {
        for (size_t i = 0; i < 3; i++) {
            cr_expect_geq(lightness_apart(theme, inks[i], inks[(i + 1) % 3]), 11);
            cr_expect_geq(fabs(luma_of(theme, inks[i]) - luma_of(theme, inks[(i + 1) % 3])), 24);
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

static size_t count_ink(const char *kind, const char *body, Ink ink) {
    const Result result = runner_run(runner, kind, body);
    return count_of(runner_svg(runner, &result),
                    arena_printf(&runner->arena, "#%06x", theme_colour(THEME_LIGHT, ink)));
}

Test(colours, amber_is_only_for_zero_and_p) {
    static const char *const blocks[][2] = {
        {"grid", "for: a in 1..2, b in 1..4\n(a, b)"},
        {"grid", "for: a in 1..2, b in 1..2\noutcome(nim(a/b)) == N"},
        {"sequence", "heaps: 1..3\nsubtraction({1,2,3})"},
        {"zones", "for: k in 1..8\n{k}"},
        {"plot", "for: n in 1..2\nn\n2*n\n3*n"},
        {"temperatures", "+-1 + +-2"},
        {"thermograph", "+-1"},
        {"young", "cells: outcome\nshade: corners\nlctr[1]"},
        {"table", "for: n in 1..2\ngiven: 0\noutcome(nim(n))"},
    };
    runner->context.edition = EDITION_SOLUTIONS;
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        const char *body = arena_printf(&runner->arena, "theme: light\n%s", blocks[i][1]);
        cr_expect_eq(count_ink(blocks[i][0], body, INK_ACCENT) +
                         count_ink(blocks[i][0], body, INK_ACCENT_TINT),
                     0, "%s", body);
    }
    cr_expect_gt(count_ink("sequence", "theme: light\nheaps: 0..1\nnim", INK_ACCENT_TINT), 0);
}

Test(colours, numbers_with_a_key_each_have_a_colour_each) {
    size_t used = 0;
    for (Ink ink = INK_RAMP; ink < INK_COUNT; ink++) {
        used += count_ink("grid", "theme: light\nfor: a in 1..1, b in (1, 2, 3, 1000)\nb", ink) > 0;
    }
    cr_expect_eq(used, 4);
}
