// PLACEHOLDER
#include "render/format.h"

static void write_tex(Rendering *rendering) {
    rendering_add_file(rendering, ".tex", &(Buffer){0});
}

const Format tex_format = {.name = "tex", .write = write_tex};
const Format latex_pdf_format = {.name = "pdf", .engine = "latex", .write = write_tex};
