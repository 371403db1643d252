#include "figures/widgets/common.h"

#include "figures/pictures/pictures.h"

#include <string.h>

#define SWATCH_SIDE 13.0
#define SAMPLE_LENGTH 28.0

const Box *text_box(const Figure *figure, const Rich *text, TextStyle style, double max_width) {
    return text ? box_paragraph(figure->layout, text, style, max_width, ALIGN_CENTER) : NULL;
}

const Box *text_box_left(const Figure *figure, const Rich *text, TextStyle style,
                         double max_width) {
    return text ? box_paragraph(figure->layout, text, style, max_width, ALIGN_START) : NULL;
}

const Box *wide_text_box(const Figure *figure, const Rich *text, TextStyle style) {
    return text_box(figure, text, style, figure->layout->width);
}

bool rich_reads_same(const Figure *figure, const Rich *first, const Rich *second) {
    return strcmp(rich_unicode(figure->arena, first), rich_unicode(figure->arena, second)) == 0;
}

const Rich *rich_equation(const Figure *figure, const Rich *left, const Rich *right) {
    return RICH_JOIN(figure->arena, left, typeset_operator(figure->arena, "="), right);
}

const Rich *value_after_equals(const Figure *figure, const Rich *value) {
    return RICH_JOIN(figure->arena, rich_text(figure->arena, "=\u00A0"), value);
}

// "written = value", or only the value if `written` is NULL or reads the same.
// NULL after reporting at `span`.
static const Rich *written_with_value(Figure *figure, const Rich *written, Game value, Span span) {
    const Rich *typeset = typeset_game(&figure->typesetter, value, span);
    if (!typeset || !written || rich_reads_same(figure, written, typeset)) {
        return typeset;
    }
    return rich_equation(figure, written, typeset);
}

const Rich *sum_written(const Figure *figure, const Sum *sum) {
    Arena *arena = figure->arena;
    if (sum->parts.count == 0) {
        return rich_integer(arena, 0);
    }
    Rich *written = rich_group(arena, RICH_SEQUENCE);
    rich_append(arena, written, sum->parts.items[0].written);
    for (size_t i = 1; i < sum->parts.count; i++) {
        rich_append(arena, written, typeset_operator(arena, "+"));
        rich_append(arena, written, rich_later_term(arena, sum->parts.items[i].written));
    }
    return written;
}

const Rich *outcome_sentence(const Figure *figure, Outcome outcome) {
    static const char *const sentences[] = {
        [OUTCOME_L] = WORDS_LATER("Left wins, whoever starts."),
        [OUTCOME_R] = WORDS_LATER("Right wins, whoever starts."),
        [OUTCOME_N] = WORDS_LATER("The first player wins."),
        [OUTCOME_P] = WORDS_LATER("The second player wins."),
    };
    return words_say(figure->words, sentences[outcome]);
}

const Rich *outcome_phrase(const Figure *figure, Outcome outcome) {
    static const char *const phrases[] = {
        [OUTCOME_L] = WORDS_LATER("Left wins"),
        [OUTCOME_R] = WORDS_LATER("Right wins"),
        [OUTCOME_N] = WORDS_LATER("first player wins"),
        [OUTCOME_P] = WORDS_LATER("second player wins"),
    };
    return words_say(figure->words, phrases[outcome]);
}

const Rich *player_name(const Figure *figure, Player player) {
    return player == PLAYER_LEFT ? words_say(figure->words, "Left")
                                 : words_say(figure->words, "Right");
}

Ink player_ink(Player player) {
    return player == PLAYER_LEFT ? INK_LEFT : INK_RIGHT;
}

Ink outcome_ink(Outcome outcome) {
    static const Ink inks[] = {[OUTCOME_L] = INK_LEFT,
                               [OUTCOME_R] = INK_RIGHT,
                               [OUTCOME_N] = INK_TEXT,
                               [OUTCOME_P] = INK_ACCENT};
    return inks[outcome];
}

Ink outcome_tint(Outcome outcome) {
    static const Ink tints[] = {[OUTCOME_L] = INK_LEFT_TINT,
                                [OUTCOME_R] = INK_RIGHT_TINT,
                                [OUTCOME_N] = INK_WASH,
                                [OUTCOME_P] = INK_ACCENT_TINT};
    return tints[outcome];
}

const Box *legend_swatch(const Figure *figure, Pen pen) {
    Canvas *canvas = canvas_new(figure->layout);
    canvas_rect(canvas, (Rect){0, 0, SWATCH_SIDE, SWATCH_SIDE}, 1.5, pen);
    return canvas_finish(canvas);
}

const Box *legend_line(const Figure *figure, Pen pen) {
    Canvas *canvas = canvas_new(figure->layout);
    canvas_line(canvas, (Point){0, 0}, (Point){SAMPLE_LENGTH, 0}, pen);
    return canvas_finish(canvas);
}

const Box *legend_box(const Figure *figure, const Legend *legend) {
    if (legend->count == 0) {
        return NULL;
    }
    double gap = 1.5 * GAP_TIGHT;
    BoxList boxes = {0};
    for (size_t i = 0; i < legend->count; i++) {
        const LegendEntry *entry = &legend->items[i];
        const Box *text = text_box_left(figure, entry->text, STYLE_SMALL,
                                        figure->layout->width - entry->sample->width - gap);
        const Box *sample = layout_with_baseline(
            figure->layout, entry->sample, entry->sample->height / 2 + TEXT_AXIS * SIZE_SMALL);
        ARENA_PUSH(figure->arena, &boxes,
                   layout_row(figure->layout, BOXES(sample, text), gap, ALIGN_BASELINE));
    }
    return layout_flow(figure->layout, boxes,
                       (Flow){.gap = GAP_MEDIUM + GAP_TIGHT,
                              .line_gap = GAP_TIGHT,
                              .align = ALIGN_BASELINE,
                              .line_align = ALIGN_CENTER});
}

static bool is_pictured(Position position) {
    enum { MOST_PARTS = 4 };
    for (size_t i = 0; i < position.count && position.count <= MOST_PARTS; i++) {
        if (position.parts[i].ruleset) {
            return true;
        }
    }
    return false;
}

const Box *valued_position_box(Figure *figure, Position position, const Rich *written, Game value,
                               Span span, double max_width) {
    const Box *picture = NULL;
    if (is_pictured(position)) {
        picture = position_box(figure, position, PICTURE_SMALL, max_width);
        if (!picture) {
            figure_fail(figure, span);
            return NULL;
        }
    }
    if (!picture || picture->width > max_width) {
        return text_box_left(figure, written_with_value(figure, written, value, span), STYLE_BODY,
                             max_width);
    }
    const Rich *typeset = typeset_game(&figure->typesetter, value, span);
    if (!typeset) {
        return NULL;
    }
    const Box *text =
        text_box_left(figure, value_after_equals(figure, typeset), STYLE_BODY, max_width);
    if (picture->width + GAP_TIGHT + text->width > max_width) {
        return layout_column(figure->layout, BOXES(picture, text), GAP_TIGHT, ALIGN_START);
    }
    return layout_row(figure->layout, BOXES(picture, text), GAP_TIGHT, ALIGN_CENTER);
}

const Box *heading_box(const Figure *figure, const Rich *text) {

    return text_box(figure, text, STYLE_MUTED, narrowed(figure->layout, HEADING_WIDTH));
}

LayoutTable ruled_table(const Figure *figure, const Align *columns) {
    return (LayoutTable){.columns = columns,
                         .align = ALIGN_CENTER,
                         .column_gap = narrowed(figure->layout, GAP_MEDIUM + GAP_TIGHT),
                         .row_padding = 1.5 * GAP_TIGHT,
                         .side_padding = GAP_SMALL,
                         .min_width = narrowed(figure->layout, 440),
                         .rule_below = RULE_STRONG};
}

LayoutRow *ruled_row(const Figure *figure, LayoutTable *table, BoxList cells) {
    LayoutRow *row = layout_add_row(figure->layout, table, cells);
    row->rule_above = table->rows.count == 1 ? RULE_STRONG : RULE_HAIR;
    return row;
}
