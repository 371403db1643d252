// Operators that make one value from another. They fail as in game.h.
#pragma once

#include "theory/game.h"

// The game cooled by `tax`, which must be greater than -1.
Game game_cool(Engine *engine, Game game, Dyadic tax);
// The game heated by `bonus`, which may be any game. Numbers stay as they are.
Game game_heat(Engine *engine, Game game, Game bonus);
// The reduced canonical form: the simplest game that differs from this one by an infinitesimal.
Game game_reduce(Engine *engine, Game game);
// It fails unless the game is all small.
Game game_atomic_weight(Engine *engine, Game game);
// base : branch, where a move in the canonical form of `base` wipes out the branch.
Game game_ordinal_sum(Engine *engine, Game base, Game branch);
// Siegel's overheating from `unit` to `bonus`: an integer n becomes n · unit.
Game game_overheat(Engine *engine, Game game, Game unit, Game bonus);
// Norton's product, in which `unit` takes the place of 1. It fails unless the unit is positive.
Game game_norton(Engine *engine, Game game, Game unit);
// As game_ordinal_sum, for a base with these options, by Player, which need not be canonical.
Game game_ordinal_sum_on_form(Engine *engine, const GameList base[2], Game branch);
// Appends what the player gains by each canonical move.
bool game_incentives(Engine *engine, Game game, Player player, GameList *incentives);
