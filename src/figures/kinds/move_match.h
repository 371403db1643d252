// Finds the move that leaves a position which an author wrote.
#pragma once

#include "figures/block/facts.h"

// How closely it must match what a move leaves, from the closest to the loosest.
typedef enum {
    MATCH_EXACT,
    MATCH_FORM,       // but for the order of parts and heaps, and those that are used up
    MATCH_TEXT,       // an option of a typed form, written without form(…)
    MATCH_SIMPLIFIED, // as MATCH_FORM, with each typed form replaced by its value
    MATCH_VALUE,      // plain values may be added up, and 0 stands for a position with no moves
    MATCH_LIVE,       // as MATCH_FORM, without any part in which nobody can move
    MATCH_ANY_VALUE,  // a plain value stands for any position that has it
} Match;

typedef struct {
    Position position;
    const Rich *written;
    Span span;
} Target;

// Takes the closest match, or sets `found` to NULL. False after reporting an error.
bool move_match(Figure *figure, const Target *target, Match loosest, PositionMoves moves,
                const PositionMove **found);

// Whether every part is a plain value.
bool position_is_plain(Position position);
