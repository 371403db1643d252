// The back ends behind scene_write.
#pragma once

#include "scene/element.h"
#include "scene/scene.h"

// In whole pixels, at the scene's scale.
double scene_width(const Scene *scene);
double scene_height(const Scene *scene);

void svg_write(const Scene *scene, Buffer *out);
bool png_write(const Scene *scene, int dpi, Buffer *out, Diagnostics *diagnostics);
bool pdf_write(const Scene *scene, Buffer *out, Diagnostics *diagnostics);

// Paints on a context whose unit is a pixel. Live text can be searched and copied, but Cairo
// snaps it to whole pixels in an image.
void scene_paint(const Scene *scene, cairo_t *cairo, bool live_text);
