// The one font family, and text shaped in it. Pango starts a thread, so fork before first use.
#pragma once

#include "base/diagnostics.h"

typedef enum { FACE_REGULAR, FACE_ITALIC, FACE_BOLD, FACE_BOLD_ITALIC, FACE_COUNT } Face;

typedef struct Fonts Fonts;

// Cheap: nothing is loaded until fonts_load.
Fonts *fonts_new(void);
void fonts_free(Fonts *fonts);
// Does the work once. A missing font is reported at `span`.
bool fonts_load(Fonts *fonts, Diagnostics *diagnostics, Span span);

// Where a face's OpenType file is, without loading anything; NULL after reporting at `span`.
// SPRIG_FONT_DIR names the folder, if it is not in a usual place.
const char *fonts_find_file(Arena *arena, Face face, Diagnostics *diagnostics, Span span);
