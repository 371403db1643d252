// What a worker tells its parent: the job as built, and the diagnostics.
// Both ends are the same program, so the form is private and may change.
#pragma once

#include "project/build.h"

void message_write(const Job *job, const Diagnostics *diagnostics, Buffer *out);

// The message must be whole. What it says is copied to the build's arena.
void message_read(const Buffer *message, Build *build, Job *job);
