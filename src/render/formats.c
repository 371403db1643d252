#include "render/format.h"

extern const Format html_format, markdown_format, pdf_format;

const Format *const formats[] = {&html_format, &markdown_format, &pdf_format, NULL};

unsigned format_bit(const char *name) {
    for (size_t i = 0; formats[i]; i++) {
        if (strcmp(formats[i]->name, name) == 0) {
            return 1U << i;
        }
    }
    return 0;
}
