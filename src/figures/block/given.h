// The `given` option, which leaves blanks in the student edition. A kind does not even evaluate a
// hidden answer, so that it cannot shape anything.
#pragma once

#include "figures/block/kind.h"

typedef enum {
    ANSWER_GIVEN,
    ANSWER_HIDDEN,
    ANSWER_REVEALED, // hidden from students, and shown in this edition
} AnswerState;

#define GIVEN_OPTION                                                                               \
    {                                                                                              \
        "given", OPTION_TEXT, {"N|TEST"},                                                          \
            "students see the first N cases, or those that pass the test"                          \
    }

// The row of a kind whose answers are hidden or shown all together.
#define GIVEN_ZERO_OPTION                                                                          \
    {                                                                                              \
        "given", OPTION_CHOICE, CHOICES({"all", true}, {"0", false}),                              \
            "0 leaves the answers blank for students"                                              \
    }

// For such a kind. With ANSWER_HIDDEN, draw room for the answers and compute none of them.
AnswerState given_answers(const Figure *figure);

// `test` is NULL if the block has no `given`.
bool given_parse(Figure *figure, const Scope *scope, const Expression **test);
// Call it during the case.
bool given_decide(Figure *figure, const Expression *test, size_t case_index, AnswerState *answer);

// A dotted line to write an answer on. Its width must not depend on the answer.
const Box *blank_box(const Figure *figure, double width);

// A square of a grid or sequence, outlined if it is one for students to fill. `text` may be NULL.
void answer_draw(Canvas *canvas, Rect cell, AnswerState answer, Ink fill, const Box *text);
