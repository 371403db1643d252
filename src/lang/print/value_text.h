// Things as text. The plain form is ASCII, and reading it back gives an equal thing.
#pragma once

#include "lang/value.h"

typedef enum { FORMAT_PLAIN, FORMAT_UNICODE, FORMAT_LATEX } TextFormat;

// Appends a result as `sprig eval` prints it: a position alone as its value, or as its outcome if
// it is misère. One beyond the limit on printed size is an error at `span`, and adds nothing.
bool value_print(Interpreter *interpreter, Value value, TextFormat format, Span span, Buffer *out);

// Plain text for an error message, cut short if long, with a position as itself. It cannot fail.
const char *value_excerpt(Interpreter *interpreter, Arena *arena, Value value);

// What a result stands for when it is shown alone: only a position changes.
bool value_as_result(Interpreter *interpreter, Value value, Span span, Value *result);
