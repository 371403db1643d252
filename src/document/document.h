// A document as the passes see it: the author's text, and the places where sprig adds to Markdown.
//
// cmark's inline positions are unreliable and its Markdown writer changes the text, so additions
// are found in the source. For HTML each is swapped for a placeholder before cmark parses the
// rest; for Markdown its rendering is spliced in. Everything here lives in the build's arena.
#pragma once

#include "document/build.h"
#include "document/read/marker.h"
#include "figures/block/block.h"
#include "text/tex.h"

typedef enum { WRITING_HTML, WRITING_MARKDOWN, WRITING_PLAIN, WRITING_COUNT } Writing;

typedef enum {
    ADDITION_MATH,
    ADDITION_RESULT,
    ADDITION_REFERENCE,
    ADDITION_FIGURE,
    ADDITION_OPENING,
    ADDITION_CLOSING,
    ADDITION_ANSWER_SPACE, // all that the student edition keeps of a solution
    ADDITION_HEADING,      // an empty span just before a heading's text
    ADDITION_CUT,
    // The last two are ordinary Markdown, which only the Markdown output may have to change.
    ADDITION_DESTINATION, // of a link or an image
    ADDITION_RAW_HTML,
} AdditionKind;

typedef struct Addition Addition;
typedef VECTOR(Addition *) Additions;

// Its additions are in order and do not overlap.
typedef struct {
    Span span;
    Additions additions;
} Passage;

// Lines that are read as one paragraph.
typedef VECTOR(Passage) Passages;

// What stands before the text on each line, inside lists, quotes and footnotes.
typedef struct {
    const char *first;
    const char *later;
} Margin;

// What a cross-reference can point at.
typedef struct {
    const char *id; // NULL if it has none
    Span id_span;
    const char *number; // "3", "2.1" or "S1"; NULL if it is not numbered
    const char *text;   // "Figure 3"; NULL if it is not numbered and has no other name
    bool in_solution;
} Label;

typedef struct {
    const Block *block;
    Label label;
    Passages caption;
    Passages say;
    ResultKind shown;
    const char *verdict[WRITING_COUNT]; // of a claim
    bool is_refuted;
} Exhibit;

typedef struct {
    Marker marker;
    Label label;
    Passage name;
    const Addition *closing;
} Division;

typedef struct {
    int level;
    Label label;
    bool is_section;                 // listed in the contents and counted
    size_t depth;                    // among sections, from 0
    const char *text[WRITING_COUNT]; // without links or emphasis; known once the HTML is written
} Heading;

struct Addition {
    AdditionKind kind;
    Span span;
    Span inside; // the TeX, the expression or the id
    // Set when it has its lines to itself. Written as a block, it replaces them from `line_start`.
    const Margin *margin;
    size_t line_start;
    bool is_display;
    bool in_table;
    bool in_link;
    bool in_solution;
    union {
        Exhibit *exhibit;
        Division *division; // of an opening, a closing or an answer space
        Heading *heading;
    };
    // With no Markdown rendering, the source stays as it is.
    const char *rendering[WRITING_COUNT];
};

typedef struct {
    size_t start;
    size_t end;
} Range;

// A footnote or a link's reference definition. A footnote's label starts with "^".
typedef struct {
    Span label;
    Range lines;
} Definition;

// Text in brackets, which may be the label of a definition.
typedef struct {
    Span label;
    size_t offset; // in the document, even if the label is in a .sprig file
} Citation;

typedef struct {
    Passage title;
    Passage subtitle;
    Passages authors;
    Passage date;
    const char *lang;
    bool wants_contents;
    VECTOR(Span) stylesheets;
    Span template;
    Macros macros;
    size_t length; // 0 if there is no front matter
} FrontMatter;

typedef struct {
    Build *build;
    const Source *source;
    FrontMatter front;
    Passage body;
    VECTOR(Definition) definitions;
    VECTOR(Citation) citations;
    VECTOR(Heading *) sections; // those with an anchor or a number
    const char *first_heading;  // plain
    size_t title_end;           // of a first-level heading that opens the body, or 0
    Span first_math;
    bool has_solutions;
    bool shows_section_numbers;
} Document;

Addition *addition_new(Document *document, Additions *list, AdditionKind kind, Span span);
size_t span_end(Span span);

typedef void (*AdditionVisit)(void *context, Addition *addition);
// Visits the additions in the title, subtitle, authors and date.
void front_matter_visit(const FrontMatter *front, AdditionVisit visit, void *context);
// Visits an addition, then those in its caption, its claim's sentence or its name.
void addition_visit(Addition *addition, AdditionVisit visit, void *context);
// Visits every addition, the front matter's last.
void document_visit(const Document *document, AdditionVisit visit, void *context);

bool addition_is_ordinary(const Addition *addition);
// Whether it replaces whole lines. Mathematics never does.
bool addition_is_block(const Addition *addition);
// Where the text that it replaces starts, but not before `earliest`.
size_t addition_start(const Addition *addition, size_t earliest);

// The id that links to it use, or NULL if it needs none.
const char *heading_anchor(const Document *document, const Heading *heading);
// Whether it gains an anchor or a number.
bool heading_is_marked(const Document *document, const Heading *heading);
