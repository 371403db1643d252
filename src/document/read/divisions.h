// Pairs the ::: markers of a document as its lines are read.
#pragma once

#include "document/document.h"
#include "document/read/lines.h"

typedef struct {
    Addition *opening;
    size_t depth;
    size_t container; // as line_reader_container gives it
    bool was_left;    // a later line lay outside that container
} OpenDivision;

// All zeros but for the first two members is ready for use.
typedef struct {
    Document *document;
    const LineReader *reader;
    VECTOR(OpenDivision) open;
} Divisions;

// Call one of these two for each line that is not blank, after the reader has seen it.
void divisions_read_marker(Divisions *divisions, Addition *marker, size_t depth);
void divisions_read_content(Divisions *divisions);
// Reports those that are still open.
void divisions_finish(Divisions *divisions);
