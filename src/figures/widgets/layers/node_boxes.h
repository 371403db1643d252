// What stands at a node of a network.
#pragma once

#include "figures/pictures/pictures.h"

// The picture of a position or a partition, and for anything else what was written. NULL on
// failure.
const Box *entry_box(Figure *figure, const Entry *entry, PictureSize size);
// In a faint frame, without which a line could end at an empty corner of a picture.
const Box *framed_box(const Figure *figure, const Box *box, PictureSize size);
// The box with words beneath it, unless they are NULL or empty.
const Box *captioned_box(const Figure *figure, const Box *box, const Rich *caption);
// The width to which a node wraps.
double node_width(const Figure *figure, PictureSize size);
