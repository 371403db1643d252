// Thermographs as the engine keeps them. Private to this layer.
#pragma once

#include "theory/engine.h"

// A straight piece of a wall, from this temperature up to the next piece. Its reach is the value
// for Left and minus the value for Right, so that both walls only ever fall or stay level.
typedef struct {
    Fixed temperature;
    Fixed reach;
    bool falls; // by one for each degree
} Segment;

// The first segment starts at temperature -1, and the last goes on for ever.
typedef struct {
    const Segment *segments;
    size_t count;
} Trajectory;

typedef struct Profile {
    Trajectory walls[2]; // by Player; the last segment of each is the mast
    Fixed temperature;
    Fixed mean;
} Profile;

// It lives as long as the engine. NULL on failure.
const Profile *engine_profile(Engine *engine, Game game);
