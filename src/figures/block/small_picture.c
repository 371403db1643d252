// What picture(…) draws in a sentence or in a cell of a table.
#include "figures/pictures/pictures.h"

// Keeps the outer half of a line, and a little air, inside the image.
#define PICTURE_MARGIN 1.5

static bool draw_all(Figure *figure, Value value, Drawings *drawings) {
    if (value.kind == VALUE_POSITION) {
        return parts_draw(figure, value.position->parts, value.position->count, PICTURE_TINY,
                          drawings);
    }
    const Picture picture = value_picture(figure->arena, value);
    return (value.kind == VALUE_PARTITION && value.partition.rows == 0) ||
           pictures_draw(figure, &picture, 1, PICTURE_TINY, drawings);
}

bool figure_small_picture(Figure *figure, const Value *pictured, const Rich *name, Span span,
                          const Scene **picture) {
    *picture = NULL;
    // Only its name says that a position is played misère.
    if (!pictured || (pictured->kind == VALUE_POSITION && pictured->position->misere)) {
        return true;
    }
    if (!fonts_load(figure->context->fonts, figure->diagnostics, span)) {
        return false;
    }
    Drawings drawings = {0};
    const size_t errors = figure->diagnostics->error_count;
    if (!draw_all(figure, *pictured, &drawings)) {
        return figure->diagnostics->error_count == errors && figure_fail(figure, span);
    }
    if (!drawings_have_picture(drawings)) {
        return true;
    }
    const Box *box = drawings_add_up(figure, drawings, PICTURE_TINY, figure->layout->width);
    if (drawings.count == 1 && drawings.items[0].placement != PLACED_ON_GROUND) {
        box = layout_with_baseline(figure->layout, box, box->height / 2 + TEXT_AXIS * SIZE_TEXT);
    }
    const char *title = rich_unicode(figure->arena, name);
    *picture = figure_scene(figure, layout_pad(figure->layout, box, PICTURE_MARGIN, PICTURE_MARGIN),
                            title, title);
    return *picture != NULL;
}
