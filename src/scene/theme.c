#include "scene/theme.h"

#include <math.h>

// Left, Right and neutral differ in lightness as well as hue, so that they survive a photocopier
// and serve colour-blind readers.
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
    [INK_LEFT] = {"left", {0x0a2c8f, 0x4a88ea, 0x000000}},
    [INK_RIGHT] = {"right", {0xc84a32, 0xff9582, 0x6e6e6e}},
    [INK_NEUTRAL] = {"neutral", {0x036235, 0x86f0bb, 0x3c3c3c}},
    [INK_ACCENT] = {"accent", {0xa96300, 0xf0b44c, 0x000000}},
    [INK_LEFT_TINT] = {"left-tint", {0x98b9ea, 0x2f5f9c, 0xdcdcdc}},
    [INK_RIGHT_TINT] = {"right-tint", {0xfbc3b8, 0x73332b, 0xa6a6a6}},
    [INK_NEUTRAL_TINT] = {"neutral-tint", {0xd3f2df, 0x153a2c, 0xc1c1c1}},
    [INK_ACCENT_TINT] = {"accent-tint", {0xfad988, 0x75561b, 0xc8c8c8}},
    [INK_ACCENT_WASH] = {"accent-wash", {0xfdf4dd, 0x322a1b, 0xededed}},
};

typedef struct {
    uint32_t series[SERIES_COUNT];
    uint32_t tints[SERIES_COUNT];
    uint32_t ramp_end;
} Palette;

// No series is amber, which would read as a P-position.
static const Palette palettes[] = {
    [THEME_LIGHT] = {{0x17479e, 0xc4428f, 0x0a6e4c, 0x8a5cd6, 0x0f7f9c, 0xa8231c, 0x55800f,
                      0x55565c},
                     {0xa9c8f0, 0xfad2e8, 0x86cfa9, 0xb79de6, 0xcdf3f7, 0xf0958c, 0xcdeba5,
                      0xbdbdbd},
                     0x5c9fdb},
    [THEME_DARK] = {{0x5b9bf0, 0xf7a8d6, 0x35b88b, 0xc3aaff, 0x8fe6f5, 0xf07167, 0xb1dc6e,
                     0xa9abb3},
                    {0x27508f, 0x7d3560, 0x14573f, 0x664bab, 0x1d6b7a, 0x963a34, 0x486618,
                     0x45464b},
                    0x2d6499},
    [THEME_PRINT] = {{0},
                     {0xbfbfbf, 0x8f8f8f, 0xdedede, 0x9f9f9f, 0xf0f0f0, 0xb0b0b0, 0xcecece,
                      0x808080},
                     0x959595},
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
        return palette->tints[ink - INK_SERIES_TINT];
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
