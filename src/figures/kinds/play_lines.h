// Plays a sum out by a rule, as theory/score.h describes, but with the moves of its positions.
#pragma once

#include "figures/widgets/game_line.h"
#include "theory/score.h"

typedef struct {
    Player player;
    size_t part;        // parts keep their places, even if they split
    PicturedSum before; // that part
    const PositionMove *move;
    Dyadic temperature; // of the part before the move
    bool is_answer;     // sentestrat made Left answer Right's last move
    bool lowers_score;  // of what perfect play would reach
    bool throws_win;
} RuleStep;

typedef struct {
    VECTOR(RuleStep) steps;
    Dyadic score;
    Player winner;
} RuleLine;

// Of moves that score alike it takes one that wins, then the first in a hottest part. `values` has
// those of the parts. False after reporting an error.
bool rule_line_find(Figure *figure, const Sum *sum, const Game *values, PlayRule rule,
                    RuleLine *line);
