// The table of an exam's answers: a row for each version and exercise.
#pragma once

#include "document/document.h"

typedef struct {
    const char *fields; // as CSV, without a line end
    size_t answer_count;
} AnswerRow;

// All zeros is an empty table.
typedef VECTOR(AnswerRow) AnswerTable;

// For one version of the solutions edition. The rows live in `arena`.
void answer_table_add(AnswerTable *table, const Document *document, Arena *arena);
void answer_table_write(const AnswerTable *table, Buffer *out);
