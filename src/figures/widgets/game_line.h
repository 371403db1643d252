// A game that is played move by move, and kept for drawing. Failure is as in facts.h.
#pragma once

#include "figures/widgets/position_boxes.h"

// A position with a picture for each part.
typedef struct {
    Position position;
    const Picture *pictures;
} PicturedSum;

// Whether neither player has a move.
bool position_is_dead(Figure *figure, Position position, Span span, bool *is_dead);
// Whether nothing is left of the part: it has no moves, and is 0 or has an empty picture.
bool part_is_used_up(Figure *figure, Part part, Span span, bool *is_used_up);
// Makes a move in it. Parts that are used up are dropped, unless none would be left.
bool pictured_sum_move(Figure *figure, PicturedSum *sum, const PositionMove *move, Span span);

typedef struct {
    PicturedSum sum;
    Span span;
    const Rich *label;        // may be NULL
    Player player;            // who is to move
    Facts facts;              // unless the answers are hidden
    const PositionMove *move; // NULL at the end
    MoveNames names;          // of that move
} Stage;

// Fill in the fields up to `is_hidden`, and zero the rest.
typedef struct {
    Figure *figure;
    const Sum *start;
    bool names_players; // Left and Right, rather than A and B
    bool is_hidden;     // nothing is solved
    VECTOR(Stage) stages;
    size_t authors_moves;
    bool is_over;     // the player to move at the end cannot
    bool leaves_rest; // the moves after the author's are hidden
} GameLine;

bool game_line_start(GameLine *line, Player first, const Rich *label, Span span);
Stage *game_line_end(const GameLine *line);
// The move must be one of those of the player to move at the end.
bool game_line_add(GameLine *line, const PositionMove *move, const Rich *label, Span span);
// Call it once, after the author's moves. If `plays_on`, both play perfectly to the end.
bool game_line_finish(GameLine *line, bool plays_on);
// Who wins with perfect play from this stage.
Player stage_winner(const Stage *stage);

// The positions with arrows between them, and who wins. It describes the figure too.
const Box *game_line_box(const GameLine *line);
