// Finds text that is badly placed in a scene.
#pragma once

#include "scene/scene.h"

// Describes each text that overlaps another, leaves the figure or is under SIZE_TINY.
// Returns how many there are.
size_t scene_find_faults(const Scene *scene, Buffer *out);
