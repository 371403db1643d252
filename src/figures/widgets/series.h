// How the nth of several things is told from the rest: by colour, and by pattern or shape too.
#pragma once

#include "scene/canvas.h"

Pen series_pen(const LayoutContext *layout, size_t index, bool is_patterned);
void series_mark(const LayoutContext *layout, Canvas *canvas, size_t index, Point at,
                 double radius);
