// The games written again from their rules, and solved as whole sums by plain recursion.
#pragma once

#include "base/key_table.h"
#include "theory/game.h"

typedef enum {
    RULE_NIM,
    RULE_SUBTRACTION,
    RULE_OCTAL,
    RULE_WYTHOFF,
    RULE_LCTR,
    RULE_CRIM,
    RULE_CORNERS,
    RULE_CHOMP,
    RULE_COUNT,
} Rule;

enum { MOST_NUMBERS = 12, MOST_PIECES = 3, LONGEST_MOVE = 8 };

typedef struct {
    uint8_t rule;
    uint8_t numbers[MOST_NUMBERS];  // heaps or rows, then zeros
    uint8_t moves[2][LONGEST_MOVE]; // for each player and number taken, an octal digit
} Piece;

typedef struct {
    Piece pieces[MOST_PIECES];
    uint8_t count;
    bool misere;
} ReferenceSum;

typedef VECTOR(ReferenceSum) Sums;

typedef struct {
    int64_t grundy; // meaningful if the sum is impartial
    bool wins_first[2];
} Verdict;

// All zeros is empty.
typedef struct {
    KeyTable seen;
    VECTOR(Verdict) verdicts;
} Reference;

void reference_finish(Reference *reference);
// The caller frees the items.
Sums reference_options(const ReferenceSum *sum, Player player);
Verdict reference_solve(Reference *reference, const ReferenceSum *sum);
