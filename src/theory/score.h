// Playing a sum of values by a rule. Left starts and obeys the rule, taking the best move that it
// allows; Right replies perfectly; nobody moves in a number, and play stops when all parts are.
// Functions that write through a pointer fail as in game.h.
#pragma once

#include "theory/game.h"

typedef enum {
    PLAY_BEST,       // any move
    PLAY_HOTTEST,    // a move in a part of the greatest temperature
    PLAY_SENTESTRAT, // answer where Right left a part hotter than the ambient; else the hottest
} PlayRule;

bool play_score(Engine *engine, const Game *parts, size_t count, PlayRule rule, Dyadic *score);

// A sum in play, for a caller that chooses the moves. Parts are counted from 0 and keep their
// places throughout.
typedef struct PlayMatch PlayMatch;

typedef struct {
    Dyadic score;
    Player winner; // at a score of 0, whoever moves last
} PlayEnding;

// It copies the parts. NULL on failure.
PlayMatch *match_new(Engine *engine, const Game *parts, size_t count, PlayRule rule);
void match_free(PlayMatch *match);

bool match_is_over(const PlayMatch *match);
Player match_player(const PlayMatch *match);
// Whether sentestrat makes Left answer Right's last move.
bool match_must_answer(const PlayMatch *match);
bool match_may_move_in(const PlayMatch *match, size_t part);

// How play would end if the rule were dropped now.
bool match_perfect_ending(const PlayMatch *match, PlayEnding *ending);
// How play ends under the rule after a move to `option`, which need not be a canonical option.
bool match_ending_after(PlayMatch *match, size_t part, Game option, PlayEnding *ending);
// Makes such a move. False on failure.
bool match_move(PlayMatch *match, size_t part, Game option);
