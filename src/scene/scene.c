#include "scene/backends/backends.h"

#include <glib.h>
#include <math.h>

static const char *const format_names[] = {"svg", "png", "pdf"};

const char *image_format_name(ImageFormat format) {
    return format_names[format];
}

bool image_format_parse(const char *name, ImageFormat *format) {
    for (size_t index = 0; index < COUNT_OF(format_names); index++) {
        if (!g_ascii_strcasecmp(name, format_names[index])) {
            *format = (ImageFormat)index;
            return true;
        }
    }
    return false;
}

double scene_width(const Scene *scene) {
    return fmax(ceil(scene->root->width * scene->scale - 1e-6), 1);
}

double scene_height(const Scene *scene) {
    return fmax(ceil(scene->root->height * scene->scale - 1e-6), 1);
}

bool scene_write(const Scene *scene, ImageFormat format, int dpi, Buffer *out,
                 Diagnostics *diagnostics) {
    if (format == IMAGE_SVG) {
        svg_write(scene, out);
        return true;
    }
    return format == IMAGE_PNG ? png_write(scene, dpi, out, diagnostics)
                               : pdf_write(scene, out, diagnostics);
}
