// A heap of Kayles: a row of pins with their number beneath. A long row is shown by its ends.
#pragma once

#include "figures/pictures/picture_kinds.h"

// The most counters or pins in a heap that a reader is given to point at.
enum { MOST_POINTED_AT = 30 };

// The pins taken are solid, and `take.above` more stand to their right.
const Box *pins_box(const Figure *figure, int64_t pins, Take take, PictureSize size);
