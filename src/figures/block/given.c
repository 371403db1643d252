#include "figures/block/given.h"

#define CELL_INSET 0.75

AnswerState given_answers(const Figure *figure) {
    if (block_choice(figure->block, "given")) {
        return ANSWER_GIVEN;
    }
    return figure->context->edition == EDITION_STUDENT ? ANSWER_HIDDEN : ANSWER_REVEALED;
}

bool given_parse(Figure *figure, const Scope *scope, const Expression **test) {
    Span text = block_option(figure->block, "given");
    *test = text.text ? expression_parse(figure->interpreter, scope, text) : NULL;
    return !text.text || *test;
}

bool given_decide(Figure *figure, const Expression *test, size_t case_index, AnswerState *answer) {
    Value value = value_from_truth(true);
    if (test && !expression_evaluate(figure->interpreter, test, &value)) {
        return false;
    }
    if (value.kind == VALUE_NUMBER && number_is_integer(value.number) &&
        number_sign(value.number) >= 0) {
        value = value_from_truth(
            number_compare(number_from_integer((int64_t)case_index), value.number) < 0);
    }
    if (value.kind != VALUE_TRUTH) {
        diagnostics_error(figure->diagnostics, expression_span(test),
                          "'given' is a number of cases or a test");
        diagnostics_hint(figure->diagnostics, "such as 'given: 5' or 'given: n <= 5'");
        return false;
    }
    AnswerState withheld =
        figure->context->edition == EDITION_STUDENT ? ANSWER_HIDDEN : ANSWER_REVEALED;
    *answer = value.truth ? ANSWER_GIVEN : withheld;
    return true;
}

void answer_draw(Canvas *canvas, Rect cell, AnswerState answer, Ink fill, const Box *text) {
    Pen pen = {.fill = fill};
    double inset = CELL_INSET;
    if (answer != ANSWER_GIVEN) {
        pen.stroke = INK_MUTED;
        pen.width = LINE_HAIR;
        inset += LINE_HAIR / 2;
    }
    canvas_rect(
        canvas,
        (Rect){cell.x + inset, cell.y + inset, cell.width - 2 * inset, cell.height - 2 * inset},
        1.5, pen);
    if (text) {
        canvas_place(canvas, text, (Point){cell.x + cell.width / 2, cell.y + cell.height / 2},
                     ANCHOR_CENTER);
    }
}

const Box *blank_box(const Figure *figure, double width) {
    Canvas *canvas = canvas_new(figure->layout);
    canvas_include(canvas, (Rect){0, -SIZE_TEXT, width, 1.3 * SIZE_TEXT});
    canvas_line(canvas, (Point){0, 2}, (Point){width, 2},
                (Pen){.stroke = INK_MUTED, .pattern = LINE_DOTTED});
    return canvas_finish_on(canvas, 0);
}
