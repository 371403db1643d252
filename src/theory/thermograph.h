// Exact thermographs, and the temperature and mean that they give. Functions fail as in game.h.
#pragma once

#include "theory/game.h"

typedef struct {
    Dyadic temperature;
    Dyadic value;
} WallPoint;

// The corners of a wall by rising temperature, joined by straight lines. The first is at
// temperature -1 and the last is the foot of the mast, which rises from there. An integer has one.
typedef struct {
    const WallPoint *points;
    size_t count;
} Wall;

typedef struct {
    Wall walls[2]; // by Player; at temperature 0 each passes through that player's stop
    Dyadic temperature;
    Dyadic mean;
} Thermograph;

// The walls are put in `arena`.
bool game_thermograph(Engine *engine, Arena *arena, Game game, Thermograph *thermograph);
// An integer has temperature -1, and m/2^n in lowest terms has -1/2^n.
bool game_temperature(Engine *engine, Game game, Dyadic *temperature);
bool game_mean(Engine *engine, Game game, Dyadic *mean);
