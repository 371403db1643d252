// A PDF of one page, cropped to the figure.
#include "scene/backends/backends.h"

#include "base/limits.h"

#include <cairo-pdf.h>
#include <math.h>

static const double POINTS_PER_PIXEL = 0.75;
enum { LONGEST_SIDE_IN_POINTS = 14400 }; // that Acrobat and pdfTeX take

static cairo_status_t append(void *buffer, const unsigned char *bytes, unsigned length) {
    buffer_add_bytes(buffer, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

bool pdf_write(const Scene *scene, int dpi, Buffer *out, Diagnostics *diagnostics) {
    (void)dpi;
    if (fmax(scene_width(scene), scene_height(scene)) * POINTS_PER_PIXEL > LONGEST_SIDE_IN_POINTS) {
        diagnostics_warning(diagnostics, scene->span,
                            "this figure is over %s pt on a side, which many PDF readers refuse",
                            WITH_COMMAS(LONGEST_SIDE_IN_POINTS));
        diagnostics_hint(diagnostics, "draw less, or give it a smaller 'scale'");
    }
    cairo_surface_t *page = cairo_pdf_surface_create_for_stream(
        append, out, scene_width(scene) * POINTS_PER_PIXEL, scene_height(scene) * POINTS_PER_PIXEL);
    // Cairo would stamp the current time, and the same input must give the same bytes.
    cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_CREATOR, "sprig");
    if (scene->title) {
        cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_TITLE, scene->title);
    }
    if (scene->description) {
        cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_SUBJECT, scene->description);
    }
    cairo_t *cairo = cairo_create(page);
    cairo_scale(cairo, POINTS_PER_PIXEL, POINTS_PER_PIXEL);
    scene_paint(scene, cairo, true);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    cairo_surface_finish(page);
    status = status ? status : cairo_surface_status(page);
    cairo_surface_destroy(page);
    return !status || diagnostics_error(diagnostics, scene->span, "cannot make the PDF: %s",
                                        cairo_status_to_string(status));
}
