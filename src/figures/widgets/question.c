#include "figures/widgets/question.h"

#include "figures/pictures/pictures.h"
#include "figures/widgets/common.h"

const Box *named_blank_box(const Figure *figure, const Rich *name) {
    return layout_row(
        figure->layout,
        BOXES(box_text(figure->layout, name, STYLE_MUTED), blank_box(figure, BLANK_WIDTH)),
        GAP_TIGHT, ALIGN_BASELINE);
}

const Box *mean_and_stops_blanks(const Figure *figure, const Rich *last) {
    const Words words = figure->words;
    return layout_flow(figure->layout,
                       BOXES(named_blank_box(figure, words_say(words, "Left stop")),
                             named_blank_box(figure, words_say(words, "Right stop")),
                             named_blank_box(figure, words_say(words, "mean")),
                             named_blank_box(figure, last)),
                       (Flow){.gap = GAP_MEDIUM,
                              .line_gap = GAP_SMALL,
                              .align = ALIGN_BASELINE,
                              .line_align = ALIGN_CENTER});
}

bool position_speaks_for_itself(const Figure *figure, Position position) {
    for (size_t i = 0; i < position.count; i++) {
        Picture picture;
        if (!position.parts[i].ruleset ||
            !part_picture(figure->solver, figure->arena, position.parts[i], &picture) ||
            picture.kind == PICTURE_NONE || picture_methods(&picture)->needs_name) {
            return false;
        }
    }
    return position.count > 0 && !position.misere;
}

const Box *posed_position_box(Figure *figure, Position position, const Rich *written, Span span,
                              double max_width) {
    if (position_speaks_for_itself(figure, position)) {
        const Box *picture = position_box(figure, position, PICTURE_SMALL, max_width);
        if (!picture) {
            figure_fail(figure, span);
            return NULL;
        }
        if (picture->width <= max_width) {
            return picture;
        }
    }
    const bool has_name = position.count == 1 && position.parts[0].ruleset;
    return text_box_left(figure,
                         has_name ? typeset_position(&figure->typesetter, position, span) : written,
                         STYLE_BODY, max_width);
}
