// The scan of one paragraph or the like, shared by the files that each find one kind of thing.
// Each function takes the position of the character that starts it, and returns where to go on.
#pragma once

#include "document/read/inlines.h"
#include "text/inline_scanner.h"

typedef enum { WITHIN_BODY, WITHIN_ROW, WITHIN_CAPTION, WITHIN_HTML, WITHIN_TEXT } Within;

typedef struct {
    size_t at;
    bool is_image;
    size_t nodes_before;
} Bracket;

typedef struct {
    Reader *reader;
    const Document *document;
    Nodes *nodes;
    InlineScanner scanner;
    Within within;
    const Margin *margin; // of a paragraph
    size_t owner_offset;  // of the figure that a caption belongs to
    VECTOR(Bracket) brackets;
    size_t quiet_until; // no second warning of foreign syntax is given before it
} Scan;

Node *scan_add(Scan *scan, NodeKind kind, size_t start, size_t end);
// The margin of a stretch that has its lines to itself; otherwise NULL.
const Margin *scan_margin(const Scan *scan, size_t start, size_t end);
bool scan_follows_word(const Scan *scan, size_t at);

// At a backtick, a dollar or a backslash.
size_t scan_result_or_math(Scan *scan, size_t at);
// `at` itself if there is none.
size_t scan_page_break(Scan *scan, size_t at);
size_t scan_at_sign(Scan *scan, size_t at);
// Whether the text starts with \ref or its kin, which then stands at `start`; that is returned if
// not. If `end` is not 0, the command must be the whole text and stands for all up to there.
size_t scan_latex_reference(Scan *scan, Span text, size_t start, size_t end);
// Makes one reference or citation of what a pair of brackets holds, if it is one.
void scan_bracketed_reference(Scan *scan, Bracket bracket, size_t close);
// After `![…](…)`, which `tail` ends.
size_t scan_image(Scan *scan, Bracket bracket, size_t close, Match tail);
size_t scan_angle(Scan *scan, size_t at);
// Warns if another tool's syntax, which sprig leaves as text, starts here.
void scan_foreign_syntax(Scan *scan, size_t at);
