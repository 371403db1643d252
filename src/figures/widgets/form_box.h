// A form set between braces, with marks on its options.
#pragma once

#include "figures/widgets/common.h"

typedef enum {
    OPTION_PLAIN,
    OPTION_STRUCK,     // it is about to be deleted
    OPTION_UNDERLINED, // it is the reason for that
    OPTION_RINGED,     // it is about to be replaced
    OPTION_SHADED,     // it has just arrived
} OptionMark;

// In the player's colour.
const Box *option_marked(const Figure *figure, const Box *option, Player player, OptionMark mark);

// What an option may take of a form's width.
double form_option_room(double max_width);
// `options` are by Player. It wraps between them, and the braces grow to hold pictures.
const Box *form_box(const Figure *figure, const BoxList options[2], double max_width);
