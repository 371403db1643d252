#include "project/converters/converters.h"

bool latexmk_convert(const Conversion *conversion, Buffer *out, Diagnostics *diagnostics) {
    (void)out;
    return diagnostics_file_error(diagnostics, conversion->source, "PLACEHOLDER");
}
