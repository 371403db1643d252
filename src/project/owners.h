// Who makes each file in the output folder, and whether they may. A document with any output that
// is refused fails as a whole, so its last good output stays consistent.
#pragma once

#include "project/build.h"

typedef struct {
    Document *document; // the first to ask for the path
    const Output *output;
    bool is_refused;
    ChangeKind change; // unless the output is current
    bool is_planned;
} Claim;

typedef struct {
    Build *build;
    KeyTable paths;
    VECTOR(Claim) list; // beside `paths`
    KeyTable inputs;    // the authors' files that lie in the output folder, by their paths there
} Claims;

// It borrows the build, whose workers have run.
void claims_init(Claims *claims, Build *build);
void claims_finish(Claims *claims);

// Stages the document's copies too. Reports each refusal and marks whoever it fails.
void claims_admit(Claims *claims, Document *document);
// NULL if nobody asked for the path.
Claim *claims_find(const Claims *claims, const char *path);
// Whether some document reads this file of the output folder.
bool claims_is_input(const Claims *claims, const char *path);
