// PLACEHOLDER
#include "render/format.h"

static void write_docx(Rendering *rendering) {
    rendering_add_file(rendering, ".docx", &(Buffer){0});
}

const Format docx_format = {.name = "docx", .write = write_docx};
