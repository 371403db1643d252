// What a kind is written against. A kind is one file that exports a FigureKind, listed in kinds.c.
//
// Its `run` is called with the definitions made, the loop and at least one item parsed, and the
// fonts loaded. It computes its facts, then gives figure_show a box no wider than the layout; the
// title, note, key and margins are added for it. If it returns false with a failure recorded but
// not reported, that is reported at the block. Everything here lives in the figure's arena.
#pragma once

#include "figures/block/figure.h"
#include "figures/kinds/kinds.h"

#include "lang/eval/loop.h"
#include "lang/print/typeset.h"
#include "rules/position.h"
#include "scene/layout.h"

struct Figure {
    const FigureContext *context;
    const Block *block;
    Arena *arena;
    Interpreter *interpreter;
    Engine *engine;
    Solver *solver;
    Budget *budget;
    Diagnostics *diagnostics;
    Words words;
    Typesetter typesetter;
    const LayoutContext *layout;
    size_t things;                           // drawn so far
    void *picture_state[PICTURE_KIND_COUNT]; // each kind of picture may keep something here

    const Scope *scope;      // the document's names and the block's
    const Scope *case_scope; // with the loop's names too; evaluate in it only during a case
    const Loop *loop;        // NULL without `for`
    VECTOR(Item) items;

    Result *result;
    const Box *body;
    const Rich *title;
    Buffer description;
};

// Reports the failure that was recorded. Always false.
bool figure_fail(Figure *figure, Span span);
// Reports that there is nothing to draw. Always false.
bool figure_fail_empty(Figure *figure, Span span);
// Counts things about to be drawn, and fails at `span` once there are too many for one figure.
bool figure_spend(Figure *figure, size_t things, Span span);
// The same within a picture, which has no span: it only records the failure.
bool figure_spend_in_picture(Figure *figure, size_t things);
// Counts a long text as several things, since each line of it is one. Gives the text back, or NULL
// if it is NULL or too much.
const Rich *figure_spend_text(Figure *figure, const Rich *text, Span span);
// typeset_value, counted in that way.
const Rich *figure_typeset(Figure *figure, Value value, Span span);
// After one item fails the others are still tried, unless time, memory or room has run out.
bool figure_can_go_on(const Figure *figure);

// Options. The parser has checked switches and choices: read those with block_switch and the like.

// Evaluates the option, leaving `integer` alone if it is absent.
bool figure_integer_option(Figure *figure, const char *name, int64_t least, int64_t most,
                           int64_t *integer);

// Consecutive integers.
typedef struct {
    int64_t first;
    size_t count;
} IntegerRange;

// Likewise for an option such as `0..59`.
bool figure_range_option(Figure *figure, const char *name, IntegerRange *range);
// Whether the block says `show: none`, so that no value, outcome or verdict may appear.
// The kind must have OPTION_SHOW_NONE.
bool figure_is_question(const Figure *figure);
// Typesets words with $…$ and {sprig} results in them. NULL after reporting an error.
const Rich *figure_label(Figure *figure, const Scope *scope, Span text);
// Whether it is "", which asks for no name either. `label` may be NULL.
bool label_is_bare(const Rich *label);
// figure_label for an option, leaving `label` alone if it is absent.
bool figure_label_option(Figure *figure, const char *name, const Rich **label);

// Items.

// The item's label, or else its expression, to stand for it in all cases. NULL after an error.
const Rich *figure_item_heading(Figure *figure, const Item *item);

// Finds the loop's names that vary, and reports it unless there are `count`, which is 1 or 2.
bool figure_loop_names(Figure *figure, size_t *indices, size_t count, const char *example);

// Cases are counted from 0.
typedef bool (*CaseHandler)(Figure *figure, size_t case_index, void *context);

// Without `for` there is one case. A loop with none is an error.
bool figure_each_case(Figure *figure, CaseHandler handle, void *context);

typedef struct {
    size_t index; // among the block's items
    const Expression *expression;
    const Expression *second; // of a pair
    Span span;                // of the first expression
    const Rich *label;        // NULL if there is none
} CaseItem;

// Values in the scratch arena do not outlast the visit: see value_keep.
typedef bool (*ItemVisitor)(Figure *figure, const CaseItem *item, void *context);

// Visits each item in each case, counting it as a thing drawn. After a failure it visits the rest
// of that case, so that all are reported.
bool figure_each_item(Figure *figure, ItemVisitor visit, void *context);

typedef struct {
    Value value;
    const Rich *written; // as typed; for a member of a list or set, the value itself
    const Rich *label;   // NULL if there is none
    Span span;
} Entry;

typedef VECTOR(Entry) Entries;

// The value of each item in each case. A list or set supplies its members, which share its label.
// There is at least one.
bool figure_read_entries(Figure *figure, Entries *entries);

typedef struct {
    Part part;
    const Rich *written; // as typed
    const Rich *label;   // of its line; NULL if there is none
    Span span;
} SumPart;

// All zeros is the empty sum.
typedef struct {
    VECTOR(SumPart) parts;
    Position position; // the same parts
} Sum;

// All the items, in all the cases, as one sum of at least one part.
bool figure_read_sum(Figure *figure, Sum *sum);
// One item as a sum of its own, from inside an ItemVisitor.
bool figure_read_item_sum(Figure *figure, const CaseItem *item, Sum *sum);
// The value of each part, and of the whole. NULL after reporting an error.
const Game *figure_sum_values(Figure *figure, const Sum *sum, Game *total);

// The result.

// `title` is a few translated words. False, for `run` to return, if either is NULL.
bool figure_show(Figure *figure, const Box *body, const Rich *title);
// Adds a whole translated sentence to the description. Those past a paragraph's worth are dropped,
// so give the main facts first.
void figure_describe(Figure *figure, const Rich *sentence);
// A box as a scene of its own, in the block's theme and scale. NULL after reporting an error.
const Scene *figure_scene(const Figure *figure, const Box *root, const char *title,
                          const char *description);
// What picture(…) shows, as a scene of its own that is small enough for a sentence or a cell.
// `*picture` is NULL for any other value, and for one with nothing to draw. `name` describes it.
bool figure_small_picture(Figure *figure, const Value *pictured, const Rich *name, Span span,
                          const Scene **picture);
