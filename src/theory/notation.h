// Recognises the values that have a name in the books, for printers. Numbers, ups and stars are
// recognised in game.h.
#pragma once

#include "theory/game.h"

typedef enum {
    NOTATION_NUMBER_UP_STAR, // see game_as_number_up_star
    NOTATION_TINY,           // number + tiny(argument), which is {0|{0|-argument}} when number is 0
    NOTATION_MINY,           // number + miny(argument)
    NOTATION_SWITCH,         // its own negative, so it is ± its Left options
    NOTATION_BRACES,         // it has no name
} NotationKind;

typedef struct {
    NotationKind kind;
    Dyadic number; // for a tiny or miny
    Game argument; // likewise; it is greater than some positive number
} Notation;

// False if it failed.
bool game_notation(Engine *engine, Game game, Notation *notation);

// The number of names and pairs of braces in the game written out in full, each of which takes at
// least a character. It stops at UINT64_MAX, and takes time only in step with the game in memory.
bool game_written_size(Engine *engine, Game game, uint64_t *size);
