// Errors and warnings with their places. The list owns copies of all that it is given, so it
// outlives the sources. All zeros is an empty list.
#pragma once

#include "base/buffer.h"
#include "base/key_table.h"
#include "base/source.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct {
    Severity severity;
    const char *path; // NULL when no file is at fault
    Place place;      // line 0 when the whole file is
    const char *message;
    const char *hint;    // shown after the caret; may be NULL
    const char *excerpt; // the source line, cut if long; NULL when there is no place
    size_t caret_start;  // in characters of the excerpt, from 0
    size_t caret_width;
    VECTOR(const char *) notes; // further lines
} Diagnostic;

struct Diagnostics {
    VECTOR(Diagnostic) list;
    size_t error_count; // counts repeats too, so a rise always means that something failed
    KeyTable seen;      // a repeat of a message at the same place is listed once
    bool last_was_repeat;
    Arena arena;
};

void diagnostics_finish(Diagnostics *diagnostics);

// The two error functions always return false, so a failing caller can return them.
bool diagnostics_error(Diagnostics *diagnostics, Span span, const char *format, ...) PRINTF_LIKE(3);
bool diagnostics_file_error(Diagnostics *diagnostics, const char *path, const char *format, ...)
    PRINTF_LIKE(3);
void diagnostics_warning(Diagnostics *diagnostics, Span span, const char *format, ...)
    PRINTF_LIKE(3);

// These add to the latest diagnostic.
void diagnostics_hint(Diagnostics *diagnostics, const char *format, ...) PRINTF_LIKE(2);
void diagnostics_note(Diagnostics *diagnostics, const char *format, ...) PRINTF_LIKE(2);

// Turns the errors from this index in the list on into warnings.
void diagnostics_soften(Diagnostics *diagnostics, size_t first, size_t earlier_error_count);
// Turns the warnings from this index on into errors, for --strict. Returns whether there were none.
bool diagnostics_harden(Diagnostics *diagnostics, size_t first);

// Blanks the control characters, which must not reach a terminal or a log. Returns the text.
char *text_made_printable(char *text);
// What to print before a path that starts a line, so that GitHub Actions sees no command in it.
const char *line_start_guard(const char *path);

// Orders by path and place, keeping the order of equals.
void diagnostics_sort(Diagnostics *diagnostics);
void diagnostics_write(const Diagnostics *diagnostics, bool colour, Buffer *out);
// As workflow commands for GitHub Actions.
void diagnostics_write_annotations(const Diagnostics *diagnostics, Buffer *out);
