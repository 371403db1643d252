// Shaped text and glyph outlines, for the rest of the scene layer. The Fonts own all of it.
#pragma once

#include "scene/canvas.h"

#include <cairo.h>

// Lengths here are in font units, of which an em has this many.
#define UNITS_PER_EM 1000.0

typedef struct {
    uint32_t index;
    Point at;
} Glyph;

typedef struct {
    Face face;
    const char *text;
    VECTOR(Glyph) glyphs;
    double advance;
    Rect ink;
    uint32_t missing; // the first character that the font lacks, or 0
} Shaped;

// `wanted`, or the nearest face that has the character.
Face fonts_face_with(Fonts *fonts, Face wanted, uint32_t code_point);
const Shaped *fonts_shape(Fonts *fonts, Face face, const char *text, size_t length);
Path fonts_outline(Fonts *fonts, Face face, uint32_t glyph);
cairo_font_face_t *fonts_cairo_face(Fonts *fonts, Face face);
