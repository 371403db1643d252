// A heap of Kayles: a row of pins with their number beneath. A long row is shown by its ends.
#pragma once

#include "figures/pictures/picture_kinds.h"

// The pins taken are solid, and `take.above` more stand to their right.
const Box *pins_box(const Figure *figure, int64_t pins, Take take, PictureSize size);
