// The image formats behind scene_write. Each is a file here and a row in scene.c.
#pragma once

#include "scene/element.h"
#include "scene/scene.h"

// In whole pixels, at the scene's scale.
double scene_width(const Scene *scene);
double scene_height(const Scene *scene);

typedef bool ImageWriter(const Scene *scene, int dpi, Buffer *out, Diagnostics *diagnostics);
ImageWriter svg_write, png_write, pdf_write, tikz_write;

// Paints on a context whose unit is a pixel. Live text can be searched and copied, but Cairo
// snaps it to whole pixels in an image.
void scene_paint(const Scene *scene, cairo_t *cairo, bool live_text);
