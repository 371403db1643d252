// Short partizan games in canonical form.
//
// An Engine interns every form, so two games are equal exactly when their ids are. An operation
// that cannot finish records a Failure and gives GAME_NONE; given GAME_NONE, it gives
// GAME_NONE, so a chain of them needs one check at its end. A function that returns a bool and
// writes through a pointer fails in the same way, by returning false.
#pragma once

#include "base/arena.h"
#include "base/budget.h"
#include "theory/dyadic.h"

typedef uint32_t Game;
#define GAME_NONE UINT32_MAX
#define GAME_ZERO ((Game)0)

typedef VECTOR(Game) GameList;

typedef enum { PLAYER_LEFT, PLAYER_RIGHT } Player;
typedef enum { OUTCOME_L, OUTCOME_R, OUTCOME_N, OUTCOME_P } Outcome;
typedef enum { RELATION_LESS, RELATION_EQUAL, RELATION_GREATER, RELATION_CONFUSED } Relation;

// number + ups·↑ + ∗star, which the engine stores without building its options.
typedef struct {
    Dyadic number;
    int64_t ups;
    int64_t star;
} NumberUpStar;

static inline Player player_opponent(Player player) {
    return player == PLAYER_LEFT ? PLAYER_RIGHT : PLAYER_LEFT;
}

typedef struct Engine Engine;

// The engine borrows the budget, and records its failures where the budget does.
Engine *engine_new(Budget *budget);
void engine_free(Engine *engine);
Budget *engine_budget(const Engine *engine);

Game game_from_integer(Engine *engine, int64_t integer);
Game game_from_number(Engine *engine, Dyadic number);
Game game_from_nimber(Engine *engine, int64_t star);
Game game_from_number_up_star(Engine *engine, NumberUpStar leaf);
// The canonical form of {left | right}.
Game game_from_options(Engine *engine, const Game *left, size_t left_count, const Game *right,
                       size_t right_count);

Game game_negate(Engine *engine, Game game);
Game game_add(Engine *engine, Game first, Game second);
Game game_subtract(Engine *engine, Game first, Game second);
Game game_multiply(Engine *engine, int64_t factor, Game game);

bool game_compare(Engine *engine, Game first, Game second, Relation *relation);
bool game_outcome(Engine *engine, Game game, Outcome *outcome);

bool game_birthday(Engine *engine, Game game, int64_t *birthday);
// Appends the canonical options, in game_order, to a vector that the caller frees.
bool game_options(Engine *engine, Game game, Player player, GameList *options);
// Appends the values born by a day in the same way. It fails unless the day is from 0 to 3.
bool games_born_by(Engine *engine, int64_t day, GameList *games);

// Nothing below can fail, and none of it may be given GAME_NONE.

// The number at which play stops when `player` starts.
Dyadic game_stop(const Engine *engine, Game game, Player player);
bool game_is_number(const Engine *engine, Game game);
// Zero counts as infinitesimal and as all small.
bool game_is_infinitesimal(const Engine *engine, Game game);
bool game_is_all_small(const Engine *engine, Game game);

// Whether the game has this shape, and if so its terms.
bool game_as_number(const Engine *engine, Game game, Dyadic *number);
bool game_as_nimber(const Engine *engine, Game game, int64_t *star);
bool game_as_number_up_star(const Engine *engine, Game game, NumberUpStar *leaf);

// The one structural order, for qsort-like use: numbers first, by size. It never depends on ids.
int game_order(const Engine *engine, Game first, Game second);
