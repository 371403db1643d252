// Rich text flattened to a string of styled letters, and one line of them set in a box.
#pragma once

#include "scene/clusters.h"

// From worst to best. Each pair of brackets around a break in a formula makes it one worse.
typedef enum {
    BREAK_IN_WORD,
    BREAK_IN_OPTION, // at a space in brackets, but after no comma or bar
    BREAK_IN_DEEPEST_BRACKETS,
    BREAK_IN_FORMULA = BREAK_IN_DEEPEST_BRACKETS + 5,
    BREAK_BETWEEN_WORDS,
} Break;

typedef enum { SCRIPT_NONE, SCRIPT_ABOVE, SCRIPT_BELOW } Script;

// A stacked fraction, a root or something accented is set beforehand, as a cluster. Its first
// letter holds it and the rest take no room, so that a text has as many letters as rich_length
// says.
typedef struct {
    uint32_t code_point; // 0 in a cluster
    const Cluster *cluster;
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
