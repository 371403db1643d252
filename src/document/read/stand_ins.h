// Has cmark parse the body with a short token in place of each of sprig's own nodes. Tokens hold
// the source's hash, so an author cannot write one.
#pragma once

#include "document/document.h"
#include "document/read/gfm.h"

// It lives in the document's arena.
typedef struct {
    const Document *document;
    cmark_syntax_extension *extension; // the caller frees it, after the tree
    const char *token_start;
    Nodes nodes;                // by the number in the token
    Nodes headings;             // in order; they need no token
    const Source *text;         // what cmark saw
    VECTOR(size_t) line_starts; // in the source, of each line of that
} StandIns;

// A block that stands for a node has it as its user data, and so has a paragraph that stands for
// the phrase of a caption. Inline tokens are left in the text. The caller frees the tree.
cmark_node *stand_ins_parse(StandIns *stand_ins, const Document *document);

// Splits off the text before the next token, and moves `text` past both. NULL if there is no
// further token, when `before` is all that was left.
Node *stand_ins_next(const StandIns *stand_ins, const char **text, Span *before);
// A copy with the source in place of each token, for text in which no node can stand.
const char *stand_ins_restore(const StandIns *stand_ins, const char *text);
// The source line on which a block starts.
Span stand_ins_line(const StandIns *stand_ins, cmark_node *block);
const char *stand_ins_footnote_name(const StandIns *stand_ins, cmark_node *definition);
// The node that was found in the source for a heading, or NULL.
Node *stand_ins_heading(const StandIns *stand_ins, cmark_node *heading);
