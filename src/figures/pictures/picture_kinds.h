// What a kind of picture is written against. Each is one file that exports a PictureMethods, with a
// row in picture_kinds.c. NULL or false means a failure, which is recorded or reported already.
#pragma once

#include "figures/block/kind.h"
#include "scene/points.h"

typedef enum {
    PICTURE_NORMAL, // what a figure is about
    PICTURE_SMALL,  // in a row of a table
    PICTURE_MEDIUM, // one of several, when there is room to spare
    PICTURE_TINY,   // in a crowded tree
} PictureSize;

// How a picture lines up with its neighbours.
typedef enum {
    PLACED_AS_TEXT,
    PLACED_ON_GROUND,
    PLACED_FROM_TOP, // by its top left corner, as diagrams and boards are
} Placement;

// When it needs a frame in a tree, where edges could meet an empty corner or pass for its own.
typedef enum { FRAME_NEVER, FRAME_IN_CROWD, FRAME_ALWAYS } Framing;

typedef struct {
    const Rich *text; // NULL if the picture says it all
    bool names_each;  // of the moves, so that they need not be counted too
} MoveWords;

// Of the functions, only `draw` is required. A box has a baseline that suits a row with text in it.
typedef struct {
    Placement placement;
    Framing framing;
    bool needs_name;    // several games are played on it, so it does not say which this is
    bool picks_nearest; // of the ways to cover a square, the reader means the nearest

    // With the move about to be made. `mark` is never NULL; ignore one of another picture's kind.
    const Box *(*draw)(Figure *figure, const Picture *picture, const Mark *mark, PictureSize size);
    // With several moves to choose from.
    const Box *(*draw_marks)(Figure *figure, const Picture *picture, const Mark *marks,
                             size_t count, PictureSize size);
    // What a move leaves, drawn so that it is seen to come from `before`. It may leave `box` NULL.
    bool (*draw_result)(Figure *figure, const Picture *before, const PositionMove *move,
                        PictureSize size, const Box **box);
    // The picture that a move leaves, if a whole game is easier to follow with it than with the
    // ruleset's own.
    Picture (*follow)(Arena *arena, const Picture *before, const Mark *mark);
    // Whether nothing is left in it.
    bool (*is_empty)(const Picture *picture);
    // For a ruleset that gives no marks: one for each of a player's moves, from the pictures that
    // they leave, which are of this kind. False unless the pictures leave only one reading.
    bool (*find_marks)(Arena *arena, const Picture *before, const Picture *afters, size_t count,
                       Mark *marks);
    // Likewise for one move that leaves two pictures.
    bool (*find_cut)(const Picture *before, const Picture pieces[2], Mark *mark);
    // Words for one or more moves that leave the same position.
    MoveWords (*move_words)(Words words, const Picture *picture, const Mark *marks, size_t count);
    // A name for the picture alone, to go beneath it.
    const Rich *(*caption)(Arena *arena, const Picture *picture);
    // What the pictures drawn need explained at the foot of the figure, or NULL. It is called only
    // if the kind has set its entry in the figure's `picture_state`.
    const Box *(*key)(const Figure *figure);
} PictureMethods;

// PICTURE_NONE has no functions.
const PictureMethods *picture_methods(const Picture *picture);

// The room within which a picture keeps, by shrinking or wrapping.
typedef struct {
    double width;
    double height;
} Room;

Room picture_room(const Figure *figure, PictureSize size);
// A length that is `small` in a small picture and `normal` in a normal one.
double picture_measure(PictureSize size, double small, double normal);
// The sign for a position with nothing left in it.
const Box *empty_box(const Figure *figure, PictureSize size);
// Adds the key of each kind of picture drawn.
void pictures_add_keys(const Figure *figure, BoxList *boxes);
// Whether a move changes a spot of its picture, and whether pointing there picks the move.
typedef enum { TOUCH_NONE, TOUCH_CHANGES, TOUCH_PICKS, TOUCH_BOTH } MarkTouch;
MarkTouch mark_touch(const Picture *picture, const Mark *mark, Spot spot);

// What their author calls these moves, or else what the picture does.
MoveWords marks_words(Words words, const Picture *picture, const Mark *marks, size_t count);

// changes.c
bool board_find_marks(Arena *arena, const Picture *before, const Picture *afters, size_t count,
                      Mark *marks);
bool board_find_cut(const Picture *before, const Picture pieces[2], Mark *mark);
bool graph_find_marks(Arena *arena, const Picture *before, const Picture *afters, size_t count,
                      Mark *marks);
// Whether they differ only in their colours and in what is gone.
bool graphs_share_layout(const Picture *first, const Picture *second);
// NULL unless the mark is a MARK_CHANGES that changes the place.
const Change *mark_change_at(const Mark *mark, size_t place);
// Whether the piece that moves comes to the place.
bool mark_arrives_at(const Mark *mark, const Square *before, size_t place);

// Fills in the marks of one player's moves, where the ruleset gives none and they are certain.
bool moves_find_marks(Figure *figure, Position position, Player player, PositionMoves *moves);
