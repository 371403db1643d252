// Notices when a build's inputs change. It polls, which works on every file system and with
// editors that save by renaming.
#pragma once

#include "project/build.h"

#include <time.h>

// Returns once the build, which has ended, is out of date. `started` is from watch_clock, before
// the build began: an edit made while it ran counts too.
void watch_wait(Build *build, struct timespec started);
struct timespec watch_clock(void);
// Whether the file exists, and is as it was at that time on watch_clock.
bool watch_is_unchanged(const char *path, struct timespec since);
