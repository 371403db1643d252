// cmark-gfm, set up as GitHub has it.
#pragma once

#include <cmark-gfm-core-extensions.h>

// `own` may be NULL, and is offered each line before cmark's extensions are. With `is_whole`
// false, the parser knows tables but none of the extensions inside a line.
cmark_parser *gfm_parser_new(cmark_syntax_extension *own, bool is_whole, bool is_smart);
// An extension that opens blocks. The caller frees it with gfm_extension_free.
cmark_syntax_extension *gfm_extension_new(cmark_open_block_func open, void *context);
void gfm_extension_free(cmark_syntax_extension *extension);
// From inside such an extension: makes the rest of the line a block without children, which ends
// any paragraph or table above it.
cmark_node *gfm_take_line(cmark_parser *parser, cmark_node *container, const unsigned char *line,
                          int length);
// The caller frees the tree.
cmark_node *gfm_parse(cmark_syntax_extension *own, bool is_smart, const char *text, size_t length);
