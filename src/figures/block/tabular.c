// PLACEHOLDER
#include "figures/block/tabular.h"

void table_write_latex(const ResultTable *table, Buffer *out) {
    (void)table;
    buffer_add(out, "\\begin{tabular}{c}\\end{tabular}");
}
