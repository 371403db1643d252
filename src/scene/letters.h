// Rich text flattened to a string of styled letters, and one line of them set in a box.
#pragma once

#include "scene/element.h"

// From worst to best.
typedef enum { BREAK_IN_WORD, BREAK_IN_FORMULA, BREAK_BETWEEN_WORDS } Break;

typedef enum { SCRIPT_NONE, SCRIPT_ABOVE, SCRIPT_BELOW } Script;

typedef struct {
    uint32_t code_point;
    Face face;
    Script script; // the outermost that it is in
    Break after;
    float size;
    float rise;
} Letter;

typedef VECTOR(Letter) Letters;

// The caller frees `items`.
Letters letters_of(const LayoutContext *layout, const Rich *text, TextStyle style);
bool letter_is_space(Letter letter);
// Without kerning.
double letter_width(const LayoutContext *layout, Letter letter);
// `all` is the letters of the line's whole text.
const Box *letters_set_line(const LayoutContext *layout, Letters all, TextLine text);
