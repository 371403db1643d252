#include "scene/backends/backends.h"

#include <glib.h>
#include <math.h>

static const struct {
    const char *name; // also the extension of its files
    ImageWriter *write;
} formats[] = {
    [IMAGE_SVG] = {"svg", svg_write},
    [IMAGE_PNG] = {"png", png_write},
    [IMAGE_PDF] = {"pdf", pdf_write},
};

const char *image_format_name(ImageFormat format) {
    return formats[format].name;
}

bool image_format_parse(const char *name, ImageFormat *format) {
    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        if (!g_ascii_strcasecmp(name, formats[index].name)) {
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
    return formats[format].write(scene, dpi, out, diagnostics);
}
