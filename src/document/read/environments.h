// Pairs the ::: markers of a document as its lines are read.
#pragma once

#include "document/read/lines.h"
#include "document/read/reader.h"

typedef struct {
    Node *node;
    size_t depth;
    size_t container; // as line_reader_container gives it
    bool was_left;    // a later line lay outside that container
} OpenEnvironment;

// All zeros but for the first two members is ready for use.
typedef struct {
    Reader *reader;
    const LineReader *lines;
    VECTOR(OpenEnvironment) open;
} Environments;

// Call one of these two for each line that is not blank, after `lines` has seen it.
void environments_read_marker(Environments *environments, Node *marker, size_t depth);
void environments_read_content(Environments *environments);
// Notes a line, without its margin, that looks like the start of a solution and is not inside one.
void environments_check_line(const Environments *environments, Span text, bool starts_block);
// Makes a solution of a box whose title says that it is one.
void environment_check_title(Document *document, Node *opening, Span title);
// Whether the latest line is inside an exercise, and outside its solutions.
bool environments_pose_question(const Environments *environments);
// Reports those that are still open.
void environments_finish(Environments *environments);
