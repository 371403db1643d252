// A sum written out in pictures: its parts with their values, then its total and outcome.
#pragma once

#include "figures/widgets/position_boxes.h"

typedef struct {
    const Sum *sum;
    Drawings drawings;  // one for each part
    const Ink *washes;  // likewise, to go behind them; may be NULL
    const Facts *facts; // NULL in a question
    PictureSize size;
    Drawing whole; // of what the parts are the regions of; its box may be NULL
    const Rich *whole_label;
    bool numbers_parts;
    bool has_blanks; // for the values and the outcome, in a question
} SumLine;

// NULL on failure.
const Box *sum_line_box(Figure *figure, const SumLine *line);
// Whether a sentence must point at a part by its number, since a label or its name would not do.
bool sum_needs_numbers(const Figure *figure, const Sum *sum, const Picture *pictures);
// Says how many of the player's moves win, and in which parts they are. `player` is NULL when the
// players have the same moves. `wins` has an entry for each move.
const Rich *winning_summary(const Figure *figure, const SumLine *line, const Player *player,
                            PositionMoves moves, const bool *wins);
// An entry for each move; NULL after reporting an error.
const bool *moves_winning(Figure *figure, PositionMoves moves, Player player, Span span);
