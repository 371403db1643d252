// Playing a sum of values by a rule. Left starts and obeys the rule, taking the best move that it
// allows; Right replies perfectly; nobody moves in a number, and play stops when all parts are.
#pragma once

#include "theory/game.h"

typedef enum {
    PLAY_BEST,       // any move
    PLAY_HOTTEST,    // a move in a part of the greatest temperature
    PLAY_SENTESTRAT, // answer where Right left a part hotter than the ambient; else the hottest
} PlayRule;

typedef struct {
    Player player;
    size_t part; // counted from 0; parts keep their places throughout
    Game before;
    Game after;
    Dyadic temperature_before; // of that part
    Dyadic temperature_after;
    Dyadic ambient;    // the least that the greatest temperature has been, up to before this move
    bool is_answer;    // sentestrat made Left answer Right's last move
    const Game *parts; // all of them, after the move
} PlayStep;

typedef struct {
    Dyadic score;
    const PlayStep *steps;
    size_t step_count;
} PlayLine;

// These fail as in game.h.
bool play_score(Engine *engine, const Game *parts, size_t count, PlayRule rule, Dyadic *score);
// One line of play that reaches the score, put in `arena`. Of equally good moves it takes the one
// in the hottest part, then in the first such part, then the first in game_order.
bool play_line(Engine *engine, Arena *arena, const Game *parts, size_t count, PlayRule rule,
               PlayLine *line);
