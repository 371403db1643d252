#include "base/limits.h"
#include "scene/backends/backends.h"

#include <glib.h>
#include <math.h>

static const struct {
    const char *name;
    const char *extension;
    ImageWriter *write;
} formats[] = {
    [IMAGE_SVG] = {"svg", "svg", svg_write},
    [IMAGE_PNG] = {"png", "png", png_write},
    [IMAGE_PDF] = {"pdf", "pdf", pdf_write},
    [IMAGE_TIKZ] = {"tikz", "tex", tikz_write},
};

const char *image_format_name(ImageFormat format) {
    return formats[format].name;
}

const char *image_format_extension(ImageFormat format) {
    return formats[format].extension;
}

bool image_format_of_extension(const char *extension, ImageFormat *format) {
    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        if (!g_ascii_strcasecmp(extension, formats[index].extension)) {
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

// A thing, such as a cell, is drawn with a few shapes and runs of text.
enum { ELEMENTS_PER_THING = 4 };

static size_t count_elements(const Box *box, size_t enough) {
    size_t count = 0;
    for (size_t index = 0; index < box->elements.count && count < enough; index++) {
        const Element *element = &box->elements.items[index];
        const bool is_box = element->kind == ELEMENT_BOX || element->kind == ELEMENT_TURNED_BOX;
        count += is_box ? count_elements(element->box, enough - count) : 1;
    }
    return count;
}

typedef struct {
    const Scene *scene;
    Diagnostics *diagnostics;
} GlyphCheck;

static void warn_of_missing_glyph(void *context, const TextRun *text, Frame frame) {
    (void)frame;
    const GlyphCheck *check = context;
    if (text->shaped->missing) {
        Buffer character = {0};
        buffer_add_code_point(&character, text->shaped->missing);
        diagnostics_warning(check->diagnostics, check->scene->span,
                            "the font has no '%s' (U+%04X), so a box stands in its place",
                            buffer_text(&character), (unsigned)text->shaped->missing);
        buffer_finish(&character);
    }
}

bool scene_check(const Scene *scene, Diagnostics *diagnostics) {
    const size_t most = (size_t)LIMIT_THINGS_DRAWN * ELEMENTS_PER_THING;
    if (count_elements(scene->root, most + 1) > most) {
        return diagnostics_error(diagnostics, scene->span,
                                 "this figure draws more than the limit of %d things",
                                 LIMIT_THINGS_DRAWN);
    }
    box_paint(scene->root, (Painter){.text = warn_of_missing_glyph,
                                     .context = &(GlyphCheck){scene, diagnostics}});
    return true;
}
