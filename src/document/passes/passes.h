// The passes over a document, in the order in which they run. Each reports what it finds wrong
// and leaves the document fit for the next, so that one run shows every error.
#pragma once

#include "document/document.h"

void front_matter_parse(Document *document);
// Finds the additions in the body. False if a limit stopped it, and the rest must not run.
bool body_parse(Document *document);
// Marks what belongs to solutions. Returns the definitions outside them that only they cite.
typedef VECTOR(Range) Ranges;
Ranges solutions_mark(Document *document);
// Numbers what has a number and resolves references, in both editions alike.
void document_number(Document *document);
// For the student edition: takes the solutions and those definitions out of the body.
void solutions_cut(Document *document, Ranges definitions);
// Runs blocks and results in order, renders them, and gives the figure files.
void document_evaluate(Document *document);
