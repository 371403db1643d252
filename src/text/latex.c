// PLACEHOLDER
#include "text/latex.h"

void latex_write_text(const char *text, Buffer *out) {
    buffer_add(out, text);
}

void latex_write_rich(const Rich *rich, Buffer *out) {
    buffer_add(out, "$");
    rich_write_latex(rich, out);
    buffer_add(out, "$");
}
