#include "scene/theme.h"

#include <math.h>

// The hues follow Okabe and Ito's set for colour-blind readers, darkened to serve as text.
static const struct {
    const char *name;
    uint32_t colours[THEME_PRINT + 1]; // light, dark and print
} named_inks[INK_SERIES] = {
    [INK_NONE] = {"none", {0}},
    [INK_TEXT] = {"text", {0x1d1c1a, 0xe9e6e0, 0x000000}},
    [INK_MUTED] = {"muted", {0x66635e, 0xa6a29b, 0x444444}},
    [INK_RULE] = {"rule", {0xc9c6c0, 0x4d4c4f, 0xa8a8a8}},
    [INK_WASH] = {"wash", {0xf2f1ed, 0x28282c, 0xf2f2f2}},
    [INK_PAPER] = {"paper", {0xffffff, 0x1a1a1d, 0xffffff}},
    [INK_LEFT] = {"left", {0x1565b4, 0x6cb0f0, 0x000000}},
    [INK_RIGHT] = {"right", {0xc7362b, 0xf4806e, 0x000000}},
    [INK_NEUTRAL] = {"neutral", {0x0b8462, 0x45c79c, 0x000000}},
    [INK_ACCENT] = {"accent", {0xa96300, 0xf0b44c, 0x000000}},
    [INK_LEFT_TINT] = {"left-tint", {0xc9dff4, 0x264361, 0xe6e6e6}},
    [INK_RIGHT_TINT] = {"right-tint", {0xf7d0c9, 0x5f312c, 0xb4b4b4}},
    [INK_NEUTRAL_TINT] = {"neutral-tint", {0xc6e8da, 0x1f4b3e, 0xf0f0f0}},
    [INK_ACCENT_TINT] = {"accent-tint", {0xfad988, 0x75561b, 0xc8c8c8}},
    [INK_ACCENT_WASH] = {"accent-wash", {0xfdf4dd, 0x322a1b, 0xededed}},
};

typedef struct {
    uint32_t series[SERIES_COUNT];
    double tint_strength[SERIES_COUNT];
    uint32_t ramp_end;
} Palette;

static const Palette palettes[] = {
    [THEME_LIGHT] = {{0x1565b4, 0xc27400, 0x0b8462, 0xad4a8b, 0x2b93bd, 0xc7362b, 0x6650b8,
                      0x77702e},
                     {0.27, 0.34, 0.27, 0.3, 0.17, 0.36, 0.36, 0.3},
                     0x5c9fdb},
    [THEME_DARK] = {{0x6cb0f0, 0xf0b44c, 0x45c79c, 0xe08fc3, 0x7fd6f0, 0xf4806e, 0xa795f0,
                     0xc2ba6a},
                    {0.34, 0.36, 0.32, 0.36, 0.2, 0.42, 0.42, 0.28},
                    0x2d6499},
    [THEME_PRINT] = {{0}, {0.07, 0.2, 0.33, 0.44, 0.13, 0.27, 0.39, 0.03}, 0x959595},
};

Ink ink_series(size_t index) {
    return (Ink)(INK_SERIES + index % SERIES_COUNT);
}

Ink ink_series_tint(size_t index) {
    return (Ink)(INK_SERIES_TINT + index % SERIES_COUNT);
}

Ink ink_ramp(double fraction) {
    return (Ink)(INK_RAMP + lround(fmin(fmax(fraction, 0), 1) * (RAMP_COUNT - 1)));
}

static uint32_t mix(uint32_t from, uint32_t to, double fraction) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const double start = from >> shift & 0xFF;
        mixed |= (uint32_t)lround(start + ((to >> shift & 0xFF) - start) * fraction) << shift;
    }
    return mixed;
}

uint32_t theme_colour(Theme theme, Ink ink) {
    const Palette *palette = &palettes[theme];
    const uint32_t paper = named_inks[INK_PAPER].colours[theme];
    if (ink >= INK_RAMP) {
        return mix(paper, palette->ramp_end, (double)(ink - INK_RAMP + 1) / RAMP_COUNT);
    }
    if (ink >= INK_SERIES_TINT) {
        const size_t index = ink - INK_SERIES_TINT;
        return mix(paper, palette->series[index], palette->tint_strength[index]);
    }
    return ink >= INK_SERIES ? palette->series[ink - INK_SERIES] : named_inks[ink].colours[theme];
}

void ink_write_name(Ink ink, Buffer *out) {
    if (ink >= INK_RAMP) {
        buffer_printf(out, "sprig-ramp-%d", ink - INK_RAMP + 1);
    } else if (ink >= INK_SERIES_TINT) {
        buffer_printf(out, "sprig-tint-%d", ink - INK_SERIES_TINT + 1);
    } else if (ink >= INK_SERIES) {
        buffer_printf(out, "sprig-series-%d", ink - INK_SERIES + 1);
    } else {
        buffer_add(out, "sprig-");
        buffer_add(out, named_inks[ink].name);
    }
}

void theme_write_css(Theme theme, Buffer *out) {
    for (Ink ink = INK_TEXT; ink < INK_COUNT; ink++) {
        buffer_add(out, "--");
        ink_write_name(ink, out);
        buffer_printf(out, ":#%06x;", (unsigned)theme_colour(theme, ink));
    }
}
