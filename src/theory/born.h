// The values born by a given day.
#pragma once

#include "theory/game.h"

// Appends them, in game_order, to a vector that the caller frees. A negative day fails, and so
// does a day after the third, at once.
bool games_born_by(Engine *engine, int64_t day, GameList *games);
