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

// `test` is NULL if the block has no `given`.
bool given_parse(Figure *figure, const Scope *scope, const Expression **test);
// Call it during the case.
bool given_decide(Figure *figure, const Expression *test, size_t case_index, AnswerState *answer);

// A square of a grid or sequence, outlined if it is one for students to fill. `text` may be NULL.
void answer_draw(Canvas *canvas, Rect cell, AnswerState answer, Ink fill, const Box *text);
