// What stands at a node of a network.
#pragma once

#include "figures/pictures/pictures.h"
#include "figures/widgets/lookalikes.h"

// The picture of a position or a partition, and for anything else what was written. Beneath it goes
// its label, or else its name if it has a lookalike. NULL on failure.
const Box *captioned_entry_box(Figure *figure, const Entry *entry, const Lookalikes *lookalikes,
                               PictureSize size);
// In a faint frame, without which a line could end at an empty corner of a picture.
const Box *framed_box(const Figure *figure, const Box *box, PictureSize size);
// The width to which a node wraps.
double node_width(const Figure *figure, PictureSize size);
