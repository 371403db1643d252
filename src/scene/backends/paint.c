// Draws a scene with Cairo, for PNG and PDF.
#include "scene/backends/backends.h"

typedef struct {
    const Scene *scene;
    cairo_t *cairo;
} Target;

static void use_ink(const Target *target, Ink ink) {
    const uint32_t colour = theme_colour(target->scene->theme, ink);
    cairo_set_source_rgb(target->cairo, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0);
}

static void add_path(cairo_t *cairo, Path path, Frame frame) {
    for (size_t index = 0; index < path.count; index++) {
        const PathStep *step = &path.items[index];
        const Point first = frame_apply(frame, step->points[0]);
        if (step->kind == STEP_CURVE) {
            const Point second = frame_apply(frame, step->points[1]);
            const Point end = frame_apply(frame, step->points[2]);
            cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y);
        } else if (step->kind == STEP_CLOSE) {
            cairo_close_path(cairo);
        } else {
            (step->kind == STEP_MOVE ? cairo_move_to : cairo_line_to)(cairo, first.x, first.y);
        }
    }
}

static void paint_shape(void *context, const Shape *shape, Frame frame) {
    const Target *target = context;
    cairo_t *cairo = target->cairo;
    const Pen pen = shape->pen;
    add_path(cairo, shape->path, frame);
    if (pen.fill) {
        use_ink(target, pen.fill);
        cairo_fill_preserve(cairo);
    }
    if (pen.stroke) {
        double dashes[MOST_DASHES];
        const size_t dash_count = pen_dashes(pen, dashes);
        cairo_set_dash(cairo, dashes, (int)dash_count, 0);
        cairo_set_line_width(cairo, pen.width);
        cairo_set_line_cap(cairo, pen.sharp ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join(cairo, pen.sharp ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
        use_ink(target, pen.stroke);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

static void paint_outlined_text(void *context, const TextRun *text, Frame frame) {
    const Target *target = context;
    const Shaped *shaped = text->shaped;
    const double scale = text->size / UNITS_PER_EM;
    frame.x_axis = (Point){frame.x_axis.x * scale, frame.x_axis.y * scale};
    for (size_t index = 0; index < shaped->glyphs.count; index++) {
        const Glyph glyph = shaped->glyphs.items[index];
        const Frame placed = {.origin = frame_apply(frame, glyph.at), .x_axis = frame.x_axis};
        add_path(target->cairo, fonts_outline(target->scene->fonts, shaped->face, glyph.index),
                 placed);
    }
    use_ink(target, text->ink);
    cairo_fill(target->cairo);
}

static void paint_live_text(void *context, const TextRun *text, Frame frame) {
    const Target *target = context;
    cairo_t *cairo = target->cairo;
    const Shaped *shaped = text->shaped;
    const double scale = text->size / UNITS_PER_EM;
    cairo_glyph_t *glyphs = memory_new(shaped->glyphs.count, sizeof *glyphs);
    for (size_t index = 0; index < shaped->glyphs.count; index++) {
        const Glyph glyph = shaped->glyphs.items[index];
        glyphs[index] = (cairo_glyph_t){glyph.index, glyph.at.x * scale, glyph.at.y * scale};
    }
    cairo_save(cairo);
    cairo_transform(cairo, &(cairo_matrix_t){frame.x_axis.x, frame.x_axis.y, -frame.x_axis.y,
                                             frame.x_axis.x, frame.origin.x, frame.origin.y});
    cairo_set_font_face(cairo, fonts_cairo_face(target->scene->fonts, shaped->face));
    cairo_set_font_size(cairo, text->size);
    use_ink(target, text->ink);
    cairo_show_glyphs(cairo, glyphs, (int)shaped->glyphs.count);
    cairo_restore(cairo);
    free(glyphs);
}

void scene_paint(const Scene *scene, cairo_t *cairo, bool live_text) {
    Target target = {scene, cairo};
    if (!scene->is_transparent) {
        use_ink(&target, INK_PAPER);
        cairo_paint(cairo);
    }
    cairo_scale(cairo, scene->scale, scene->scale);
    box_paint(scene->root, (Painter){live_text ? paint_live_text : paint_outlined_text, paint_shape,
                                     .context = &target});
}
