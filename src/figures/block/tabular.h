// A table of results as LaTeX, for booktabs.
#pragma once

#include "figures/block/result.h"

// A tabular for each section, with the title and the note, and no float around them.
void table_write_latex(const ResultTable *table, Buffer *out);
