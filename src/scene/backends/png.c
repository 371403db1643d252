// PNG through libpng, since Cairo's writer records neither resolution nor description.
#include "base/limits.h"
#include "scene/backends/backends.h"

#include <math.h>
#include <png.h>

static const double PIXELS_PER_INCH = 96;
static const double METRES_PER_INCH = 0.0254;
// Figures are mostly flat colour, which this quick level packs almost as well as any.
enum { COMPRESSION_LEVEL = 3 };

static void append(png_structp png, png_bytep bytes, size_t length) {
    buffer_add_bytes(png_get_io_ptr(png), bytes, length);
}

static void flush(png_structp png) {
    (void)png;
}

static void add_text(png_structp png, png_infop info, const char *key, const char *text) {
    if (text) {
        png_text chunk = {
            .compression = PNG_ITXT_COMPRESSION_NONE, .key = (char *)key, .text = (char *)text};
        png_set_text(png, info, &chunk, 1);
    }
}

// Cairo's colours are multiplied by their alpha, and PNG's are not.
static void divide_by_alpha(uint32_t *pixels, int count) {
    for (int index = 0; index < count; index++) {
        const uint32_t alpha = pixels[index] >> 24;
        if (alpha == 0 || alpha == 0xFF) {
            continue;
        }
        uint32_t pixel = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            pixel |= ((pixels[index] >> shift & 0xFF) * 0xFF + alpha / 2) / alpha << shift;
        }
        pixels[index] = pixel;
    }
}

static void write_image(png_structp png, png_infop info, const Scene *scene, cairo_surface_t *image,
                        int dpi) {
    const int height = cairo_image_surface_get_height(image);
    const png_uint_32 per_metre = (png_uint_32)lround(dpi / METRES_PER_INCH);
    png_set_IHDR(png, info, (png_uint_32)cairo_image_surface_get_width(image), (png_uint_32)height,
                 8, scene->is_transparent ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    add_text(png, info, "Title", scene->title);
    add_text(png, info, "Description", scene->description);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_write_info(png, info);
    // Cairo keeps a pixel as 0xAARRGGBB in the machine's byte order.
    const bool is_little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    if (is_little_endian) {
        png_set_bgr(png);
    }
    if (!scene->is_transparent) {
        png_set_filler(png, 0, is_little_endian ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    } else if (!is_little_endian) {
        png_set_swap_alpha(png);
    }
    const size_t stride = (size_t)cairo_image_surface_get_stride(image);
    for (int row = 0; row < height; row++) {
        png_bytep pixels = cairo_image_surface_get_data(image) + (size_t)row * stride;
        if (scene->is_transparent) {
            divide_by_alpha((void *)pixels, cairo_image_surface_get_width(image));
        }
        png_write_row(png, pixels);
    }
    png_write_end(png, NULL);
}

static bool try_write_image(png_structp png, png_infop info, const Scene *scene,
                            cairo_surface_t *image, int dpi) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_image(png, info, scene, image, dpi);
    return true;
}

static bool encode(const Scene *scene, cairo_surface_t *image, int dpi, Buffer *out) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, append, flush);
    const bool written = info && try_write_image(png, info, scene, image, dpi);
    png_destroy_write_struct(&png, &info);
    return written;
}

bool png_write(const Scene *scene, int dpi, Buffer *out, Diagnostics *diagnostics) {
    const double zoom = dpi / PIXELS_PER_INCH;
    const double width = ceil(scene_width(scene) * zoom);
    const double height = ceil(scene_height(scene) * zoom);
    if (fmax(width, height) > LIMIT_IMAGE_SIDE || width * height > LIMIT_IMAGE_PIXELS) {
        diagnostics_error(
            diagnostics, scene->span,
            "an image of %lld by %lld pixels is past the limit of %d megapixels and %d a side",
            llround(width), llround(height), LIMIT_IMAGE_PIXELS / 1000000, LIMIT_IMAGE_SIDE);
        diagnostics_hint(diagnostics, "lower --dpi or the scale, or use SVG");
        return false;
    }
    cairo_surface_t *image = cairo_image_surface_create(
        scene->is_transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, (int)width, (int)height);
    cairo_t *cairo = cairo_create(image);
    cairo_scale(cairo, zoom, zoom);
    scene_paint(scene, cairo, false);
    cairo_surface_flush(image);
    const cairo_status_t status = cairo_status(cairo);
    const bool written = !status && encode(scene, image, dpi, out);
    cairo_destroy(cairo);
    cairo_surface_destroy(image);
    return written ||
           diagnostics_error(diagnostics, scene->span, "cannot make the PNG: %s",
                             cairo_status_to_string(status ? status : CAIRO_STATUS_PNG_ERROR));
}
