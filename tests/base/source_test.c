#include "base/suggestion.h"
#include "support/support.h"

#define BYTES(literal) literal, sizeof(literal) - 1

// The decoded text, or else the diagnostics.
static void expect_decoded(const char *bytes, size_t length, const char *expected) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Buffer out = {0};
    const Source *source = source_decode(&arena, &diagnostics, "a.md", bytes, length);
    diagnostics_write(&diagnostics, false, &out);
    if (source) {
        cr_expect_str_eq(source->text, expected);
    } else {
        EXPECT_CONTAINS(buffer_text(&out), expected);
    }
    buffer_finish(&out);
    diagnostics_finish(&diagnostics);
    arena_finish(&arena);
}

Test(source, reads_files_as_editors_save_them) {
    expect_decoded(BYTES(""), "");
    expect_decoded(BYTES("\uFEFFx\r\ny\rz\r"), "x\ny\nz\n");
    expect_decoded(BYTES("\xFF\xFEx\0\r\0\n\0\x91\x21\x35\xD8\xAB\xDC"), "x\n↑𝒫");
    expect_decoded(BYTES("\xFE\xFF\0x\x21\x91"), "x↑");
}

Test(source, names_the_place_of_bytes_that_are_not_text) {
    expect_decoded(BYTES("one\r\nna\xEFve"), "a.md:2:3: error: these bytes are not UTF-8");
    expect_decoded(BYTES("x\0y\0"), "a.md:1:2: error");
    expect_decoded(BYTES("\xFF\xFEx\0\xAB\xDC"), "a.md:1:2: error: these bytes are not UTF-16");
}

Test(diagnostics, point_at_characters_and_list_a_repeat_once) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    const Source *source = source_from_text(&arena, "a,b.md", "\n↑ + grundi(x)\n");
    const Span name = span_slice(source_span(source), 7, 13);
    for (int repeat = 0; repeat < 2; repeat++) {
        diagnostics_error(&diagnostics, name, "unknown function 'grundi'");
        Suggestion suggestion = suggestion_for(name.text, name.length);
        suggestion_offer(&suggestion, "gcd");
        suggestion_offer(&suggestion, "grundy");
        suggestion_hint(&suggestion, &diagnostics);
    }
    Buffer out = {0};
    diagnostics_write(&diagnostics, false, &out);
    diagnostics_write_annotations(&diagnostics, &out);
    cr_expect_str_eq(buffer_text(&out),
                     "a,b.md:2:5: error: unknown function 'grundi'\n"
                     "    2 | ↑ + grundi(x)\n"
                     "      |     ^~~~~~ did you mean 'grundy'?\n"
                     "::error file=a%2Cb.md,line=2,col=5::unknown function 'grundi'"
                     "%0Adid you mean 'grundy'?\n");
    buffer_finish(&out);
    diagnostics_finish(&diagnostics);
    arena_finish(&arena);
}
