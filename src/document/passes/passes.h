// The passes over a document that has been read, in the order in which they run. Each reports what
// it finds wrong and leaves the tree fit for the next, so that one run shows every error.
#pragma once

#include "document/document.h"
#include "document/passes/katex.h"

// A document's labels by id, which it borrows. All zeros is an empty table.
typedef struct {
    const Document *chapter; // if it is set, the labels of that one's book stand behind these
    KeyTable ids;
    VECTOR(const Label *) labels;
} LabelTable;

void label_table_finish(LabelTable *table);
// Reports an id that the table has already.
void label_table_add(LabelTable *table, const Label *label, Diagnostics *diagnostics);

// NULL if there is no such label.
const Label *label_table_find(const LabelTable *table, Span id);

// Numbers blocks, environments, sections and footnotes, alike in both editions, and adds their
// labels to the table.
void document_number(Document *document, LabelTable *table);
// The same for equations.
void document_number_equations(Document *document, LabelTable *table);
// Letters the parts of exercises, once those are numbered, and adds up their points.
void document_number_parts(Document *document);
void document_resolve_references(Document *document, const LabelTable *table);
// For the student edition, drops the nodes that belong to solutions.
void document_cut_solutions(Document *document);
// Formats the citations that are left, and the list of references.
void document_cite(Document *document);
// Runs blocks and results in the order written, and expands formulas.
void document_evaluate(Document *document);
// What is known of the formulas checked so far, for documents with one budget. It starts as zeros.
typedef struct {
    Arena arena;
    Katex *katex; // NULL until a formula needs it
    KeyTable formulas;
    VECTOR(KatexFault) faults; // for each of those
} FormulaCheck;

void formula_check_finish(FormulaCheck *check);
// Warns of each formula that KaTeX cannot read.
void document_check_formulas(const Document *document, FormulaCheck *known);
// Gives references to unnumbered headings their words, which may hold results. Only for a
// document without errors.
void document_name_headings(Document *document);

// For a chapter that has been numbered. Its strings are made in `arena`.
ChapterOutline document_outline(Document *document, const LabelTable *table, Arena *arena);
