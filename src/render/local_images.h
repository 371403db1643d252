// The author's images, for a format that takes only some kinds.
#pragma once

#include "document/document.h"

typedef struct {
    const char *name; // without a folder or an extension
    const char *extension;
    bool is_doubled; // it has two pixels for each of the page's
    Buffer bytes;    // the caller finishes it
} LocalImage;

// Gives a PNG, a JPEG, or `for_svg`, which is IMAGE_PDF or IMAGE_PNG and what an SVG becomes. False
// after a warning that `format`, such as "LaTeX", shows the description instead.
bool local_image_read(const Document *document, const Node *image, const char *format,
                      ImageFormat for_svg, LocalImage *read);
