// Who makes each file in the output folder, and whether they may. A job with any output that
// is refused fails as a whole, so its last good output stays consistent.
#pragma once

#include "project/build.h"

typedef struct {
    Job *job; // the first to ask for the path
    const Output *output;
    bool is_refused;
    ChangeKind change; // unless the output is current
    bool is_planned;
} Owner;

typedef struct {
    Build *build;
    KeyTable paths;
    VECTOR(Owner) list; // beside `paths`
    KeyTable inputs;    // the authors' files that lie in the output folder, by their paths there
} Owners;

// It borrows the build, whose workers have run.
void owners_init(Owners *owners, Build *build);
void owners_finish(Owners *owners);

// Stages the job's copies too. Reports each refusal and marks whoever it fails.
void owners_admit(Owners *owners, Job *job);
// NULL if nobody asked for the path.
Owner *owners_find(const Owners *owners, const char *path);
// Whether some job reads this file of the output folder.
bool owners_is_input(const Owners *owners, const char *path);
