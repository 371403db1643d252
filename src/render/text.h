// Text that must stay text, written for HTML, for Markdown or plainly. Results live in the arena.
#pragma once

#include "document/document.h"

// For Markdown it is safe anywhere in a line, table cells included. Line ends become spaces.
void text_write(const char *text, size_t length, Writing writing, Buffer *out);
const char *text_escape(Arena *arena, const char *text, Writing writing);
void text_write_rich(const Rich *rich, Writing writing, Buffer *out);
// Fills in all the renderings.
void text_render_rich(Arena *arena, const Rich *rich, const char *rendering[WRITING_COUNT]);

// "3", or "S3" for what solutions count apart.
const Rich *number_label(const Build *build, int64_t number, bool in_solution);
// What the solutions edition calls itself; "" for the student edition.
const char *edition_name(const Build *build);

// An evaluated addition inside a line, such as a result.
void text_write_addition(const Addition *addition, Writing writing, Buffer *out);
// A passage that is not Markdown, such as a title, with its additions.
const char *text_of_passage(Arena *arena, const Passage *passage, Writing writing);
