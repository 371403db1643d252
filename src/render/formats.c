#include "render/format.h"

extern const Format html_format, markdown_format, pdf_format;

const Format *const formats[] = {&html_format, &markdown_format, &pdf_format, NULL};
