// Writes pandoc's syntax tree as JSON, with only the elements that all versions since 2.17 have.
// Whatever starts an item puts a comma before it if need be.
#pragma once

#include "figures/block/result.h"

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    ImageFormat image_format; // TikZ also means that the formulas are for LaTeX itself
    int dpi;
    Buffer *out;
} PandocTree;

// Starts an item with this text.
void pandoc_item(const PandocTree *tree, const char *json);
void pandoc_string(const PandocTree *tree, const char *text);
// An element whose content is a list.
void pandoc_open(const PandocTree *tree, const char *type);
void pandoc_close(const PandocTree *tree);
// `id` and `class` may be NULL. `pairs` holds keys and values, ends with NULL, and may be NULL.
void pandoc_attributes(const PandocTree *tree, const char *id, const char *class,
                       const char *const *pairs);
// A Div or a Span, up to its children.
void pandoc_open_group(const PandocTree *tree, const char *type, const char *id, const char *class,
                       const char *const *pairs);
void pandoc_close_group(const PandocTree *tree);
// Ends a group of the type Link.
void pandoc_close_link(const PandocTree *tree, const char *url);

void pandoc_text(const PandocTree *tree, const char *text);
void pandoc_math(const PandocTree *tree, const char *tex, bool is_display);
void pandoc_raw(const PandocTree *tree, const char *type, const char *format, const char *text);
void pandoc_rich(const PandocTree *tree, const Rich *rich);
// The statements of a claim, unless it has words for them, and its verdict.
void pandoc_claim_end(const PandocTree *tree, const ResultClaim *claim);
// An image that holds its own bytes. `width` is a CSS length, or NULL.
void pandoc_image(const PandocTree *tree, const char *media_type, const Buffer *bytes,
                  const char *description, const char *width);
void pandoc_scene(const PandocTree *tree, const Scene *scene);

// A table is written in this order: open, its headings' row, open_body, the other rows, close.
// `aligns` has 'l', 'c', 'r' or ' ' for each column, and `lengths` its longest cell's characters.
void pandoc_open_table(const PandocTree *tree, const char *aligns, const size_t *lengths);
void pandoc_open_body(const PandocTree *tree);
void pandoc_close_table(const PandocTree *tree);
void pandoc_open_row(const PandocTree *tree);
void pandoc_close_row(const PandocTree *tree);
// Its inlines go between these.
void pandoc_open_cell(const PandocTree *tree);
void pandoc_close_cell(const PandocTree *tree);
// Its title, one table for all its sections, and its note.
void pandoc_result_table(const PandocTree *tree, const ResultTable *whole);
