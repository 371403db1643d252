// The built-in rulesets. The solver owns each, and family.h applies one to a heap or a partition.
// A function that fails records why in solver_failure, and gives NULL or false.
#pragma once

#include "rules/family.h"
#include "rules/position_text.h"
#include "theory/integers/sorting.h"

// A row declares a game's function and makes the game a name in the language. It holds that name,
// then the help: the ways to write it, a summary, an example, and what the example prints.
// clang-format off
#define HEAP_GAMES(ROW) \
    ROW(kayles, "kayles(n)", "A row of pins, from which a move takes one, or two neighbours.", \
        "grundy(kayles(11))", "6") \
    ROW(grundys_game, "grundys_game(n)", "A heap; a move splits a heap into two of different sizes.", \
        "grundy(grundys_game(13))", "3")

#define PARTITION_GAMES(ROW) \
    ROW(lctr, "lctr[5,4,1], lctr(p)", "A partition; a move takes its left column or its top row.", \
        "grundy(lctr[5,4^2,1^3])", "2") \
    ROW(crim, "crim[5,4,1], crim(p)", "A partition; a move takes any one row or column.", \
        "grundy(crim[5,4^2,1^3])", "4") \
    ROW(corners, "corners[5,4,1], corners(p)", "A partition; a move takes any of its corners.", \
        "grundy(corners(staircase(4)))", "6") \
    ROW(chomp, "chomp[5,4,1], chomp(p)", \
        "A partition; a move takes a cell other than the first, with all below and right of it.", \
        "outcome(chomp[2,1])", "P") \
    ROW(downright, "downright[5,4,1], downright(p)", "As lctr, but no move may leave nothing.", \
        "outcome(downright[1])", "P") \
    ROW(sato_welter, "sato_welter[5,4,1], sato_welter(p)", "A partition; a move takes any hook.", \
        "grundy(sato_welter[2,1])", "1") \
    ROW(pnim, "pnim[5,4,1], pnim(p)", "A partition; a move takes any rows, or any columns.", \
        "grundy(pnim[3])", "3")

#define BOARD_GAMES(ROW) \
    ROW(toads, "toads(\"TT.FF\")", "A strip on which Left's toads go right and Right's frogs left.", \
        "toads(\"T.TFF\")", "^") \
    ROW(clobber, "clobber(\"LR/RL\")", "A board; a piece moves onto an adjacent enemy, which goes.", \
        "clobber(\"LLR\")", "^") \
    ROW(amazons, "amazons(\"L../..R\")", \
        "A board; a piece moves as a queen, then blocks a square a queen's move from there.", \
        "amazons(\"L..\")", "2")

// These also take the size of an empty board.
#define SIZED_BOARD_GAMES(ROW) \
    ROW(cram, "cram(rows, columns), cram(\"..#/...\")", \
        "A board on which either player places a domino either way.", "grundy(cram(3, 6))", "4") \
    ROW(nogo, "nogo(rows, columns), nogo(\"L./..\")", \
        "A board; a move places a stone so that every group keeps a liberty.", \
        "outcome(nogo(2, 2))", "N")
// clang-format on

typedef const Ruleset *RulesetMaker(Solver *solver);
typedef bool BoardReader(Solver *solver, Arena *arena, const char *text, size_t length, Part *part,
                         TextFault *fault);

#define DECLARE_MAKER(name, ...) RulesetMaker name##_ruleset;
#define DECLARE_READER(name, ...) BoardReader name##_from_text;
HEAP_GAMES(DECLARE_MAKER)
PARTITION_GAMES(DECLARE_MAKER)
BOARD_GAMES(DECLARE_READER)
SIZED_BOARD_GAMES(DECLARE_READER)

// The rest take arguments of their own, which lang/builtins/rulesets.c reads.

// As a family it takes one heap.
const Ruleset *nim_ruleset(Solver *solver);
// One part that holds all the heaps, in the order given.
bool nim_part(Solver *solver, Arena *arena, const int64_t *heaps, size_t count, Part *part);
bool wythoff_part(Solver *solver, Arena *arena, int64_t first, int64_t second, Part *part);
// The moves may be in any order, and repeat. Give the same ones twice for the impartial game.
// Fails unless every move is positive.
const Ruleset *subtraction_ruleset(Solver *solver, Integers left, Integers right);
// For a bad code, `bad_offset` gets the byte offset of the character at fault.
const Ruleset *octal_ruleset(Solver *solver, const char *code, size_t *bad_offset);
// A string of edges from the ground up, "BBR", or a graph, "0-1:B 1-2:R". "" is the bare ground.
BoardReader hackenbush_from_text;
// Rows of '.' (empty) and '#' (blocked), separated by '/'.
BoardReader domineering_from_text;
bool domineering_from_size(Solver *solver, Arena *arena, int64_t rows, int64_t columns, Part *part);
