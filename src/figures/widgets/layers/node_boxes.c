#include "figures/widgets/layers/node_boxes.h"

#include "figures/widgets/common.h"

double node_width(const Figure *figure, PictureSize size) {
    return fmin(picture_measure(size, 180, 180), figure->layout->width * 0.45);
}

const Box *framed_box(const Figure *figure, const Box *box, PictureSize size) {
    const double padding = picture_measure(size, GAP_TIGHT, GAP_TIGHT);
    return layout_backed(figure->layout, layout_pad(figure->layout, box, padding, padding),
                         (Pen){.stroke = INK_RULE, .width = LINE_HAIR});
}

static const Box *captioned_box(const Figure *figure, const Box *box, const Rich *caption) {
    if (!box || !caption || rich_length(caption) == 0) {
        return box;
    }
    return STACK(figure, 2, box,
                 text_box(figure, caption, STYLE_MUTED, node_width(figure, PICTURE_TINY)));
}

static const Box *entry_box(Figure *figure, const Entry *entry, PictureSize size) {
    if (entry->value.kind == VALUE_PARTITION) {
        const Picture picture = {.kind = PICTURE_CELLS, .cells.shape = entry->value.partition};
        const Box *box = picture_draw(figure, &picture, NULL, size).box;
        return box ? framed_box(figure, box, size) : NULL;
    }
    if (entry->value.kind != VALUE_POSITION) {
        return text_box(figure, entry->written, STYLE_BODY, node_width(figure, size));
    }
    const Position position = *entry->value.position;
    const Box *box = position_box(figure, position, size, node_width(figure, size));
    Picture first = {0};
    if (!box || (position.count > 0 &&
                 !part_picture(figure->solver, figure->arena, position.parts[0], &first))) {
        return NULL;
    }
    if (picture_methods(&first)->framing == FRAME_ALWAYS) {
        box = framed_box(figure, box, size);
    }
    return captioned_box(figure, box, position.misere ? words_say(figure->words, "misère") : NULL);
}

const Box *captioned_entry_box(Figure *figure, const Entry *entry, const Lookalikes *lookalikes,
                               PictureSize size) {
    const bool needs_name = !entry->label && entry->value.kind == VALUE_POSITION &&
                            lookalikes_include(figure, lookalikes, *entry->value.position);
    const Rich *caption =
        needs_name ? typeset_position(&figure->typesetter, *entry->value.position, entry->span)
                   : entry->label;
    return needs_name && !caption ? NULL
                                  : captioned_box(figure, entry_box(figure, entry, size), caption);
}
