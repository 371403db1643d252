#include "project/pdf.h"

#include <glib.h>

enum { TRAILER_BYTES = 256 };

static const char *find(const Buffer *pdf, size_t start, const char *text) {
    return memmem(buffer_text(pdf) + start, pdf->length - start, text, strlen(text));
}

static size_t trailer_start(const Buffer *pdf) {
    return pdf->length - MIN(pdf->length, TRAILER_BYTES);
}

bool pdf_is_whole(const Buffer *pdf) {
    return g_str_has_prefix(buffer_text(pdf), "%PDF-") && find(pdf, trailer_start(pdf), "%%EOF");
}

bool pdf_has_type_3_font(const Buffer *pdf) {
    return find(pdf, 0, "/Subtype /Type3");
}

static unsigned long trailer_number(const Buffer *pdf, const char *key) {
    const char *at = find(pdf, trailer_start(pdf), key);
    return at ? strtoul(at + strlen(key), NULL, 10) : 0;
}

// A PDF is changed by appending an object's new version, a table that says where it is, and a
// trailer. Chromium writes the object with the title first.
void pdf_add_author(Buffer *pdf, Span author) {
    static const char opening[] = "1 0 obj\n<<";
    const char *start = find(pdf, 0, opening);
    const char *end = start ? strstr(start, ">>\nendobj") : NULL;
    const unsigned long size = trailer_number(pdf, "/Size ");
    const unsigned long root = trailer_number(pdf, "/Root ");
    const unsigned long table = trailer_number(pdf, "startxref\n");
    if (author.length == 0 || !end || !table || trailer_number(pdf, "/Info ") != 1) {
        return;
    }
    g_autofree char *entries = g_strndup(start, (size_t)(end - start));
    buffer_add_char(pdf, '\n');
    const size_t object = pdf->length;
    buffer_printf(pdf, "%s\n/Author <FEFF%.*s> >>\nendobj\n", entries, (int)author.length,
                  author.text);
    const size_t new_table = pdf->length;
    buffer_printf(pdf,
                  "xref\n0 2\n0000000000 65535 f \n%010zu 00000 n \ntrailer\n"
                  "<</Size %lu /Root %lu 0 R /Info 1 0 R /Prev %lu>>\nstartxref\n%zu\n%%%%EOF\n",
                  object, size, root, table, new_table);
}
