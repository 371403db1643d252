// Other tools' syntax that sprig leaves as text. Each piece gets a warning, so that none is
// misread in silence.
#include "document/read/inline_scan.h"

#include <glib.h>

enum { LONGEST_PIECE = 300 };

static const struct {
    const char *start;
    const char *pattern; // for the rest
    bool starts_line;
    const char *what;
    const char *hint; // may be NULL
} pieces[] = {
    {"[[", "\\A[A-Za-z\\x80-\\xFF][^\\]\\[\\n]*\\]\\]", false, "a wiki link",
     "write [text](page.md)"},
    {"{{<", "\\A.*?>\\}\\}", false, "a shortcode",
     "sprig knows include and pagebreak, each on a line of its own"},
    {"{%", "\\A.*?%\\}", false, "a Liquid tag", NULL},
    {"{{#", "\\A\\w.*?\\}\\}", false, "an mdBook helper", "write {{< include FILE >}}"},
    {"{{ ", "\\A[a-z][\\w.]+[^{}]*\\}\\}", false, "a template variable", NULL},
    {"{:", "\\A ?[.#a-z][^{}|]*\\}", false, "a list of attributes", NULL},
    {"{#", "\\A[a-z][^{}]*\\}", false, "an id",
     "an id follows a heading, an image, a displayed formula or a table's caption"},
    {"{", "\\A[a-z][a-z:-]+\\}`", false, "a MyST role",
     "write @ and an id for a reference, or $…$ for a formula"},
    {"]{", "\\A(?:[.#][A-Za-z\\x80-\\xFF]|[a-z]+=)[^{}]*\\}", false, "a span with attributes",
     NULL},
    {"^[", "\\A[A-Za-z\\x80-\\xFF]+ [^\\]]*\\]", false, "an inline footnote",
     "write [^name], and the note on a line that starts with [^name]:"},
    {"\\",
     "\\A(?:begin\\{[^}]*\\}|[a-zA-Z]{2,}\\*?\\{|item\\b|(?:noindent|hfill|maketitle|(?:small|med|"
     "big)skip)\\b)",
     false, "LaTeX outside a formula", NULL},
    {"$$", "\\A", true, "a formula that is never closed", NULL},
    {"$ ", "\\A[^$\\n]*[=^_*+][^$\\n]* \\$(?![\\w$])", false,
     "a formula with spaces inside its dollars", "take those spaces out"},
    {"(", "\\A[a-z][\\w:-]*\\)=$", true, "a MyST target", "write {#name} after the heading"},
    {"\\[", "\\A [^\\n]*[*^_=][^\\n]* \\\\\\]", false,
     "a displayed formula in the middle of a line", "start a line with it"},
    {"+--", "\\A[-+=:]*\\+$", true, "a grid table", "write a table with bars and one rule"},
    {"#. ", "\\A", true, "an item of a list", "write 1."},
    {"(@", "\\A\\w*\\) ", true, "a numbered example", "write ::: example"},
    {"% ", "\\A", true, "a comment of MyST, which students will see", "write <!-- … -->"},
    {"+++", "\\A(?: |$)", true, "a break between cells", NULL},
    {"^", "\\A[\\w+-]+\\^(?![\\w^])", false, "a superscript", "write a formula, or <sup>…</sup>"},
    {"=== ", "\\A\"", true, "a tab of MkDocs", NULL},
    {"--8<--", "\\A", true, "a snippet of MkDocs", "write {{< include FILE >}}"},
    {"///", "\\A [a-z]", true, "a block of MkDocs", "write ::: and a name"},
    {"[TOC]", "\\A", true, "a request for contents", "write 'toc: true' in the front matter"},
    {"*[", "\\A[^\\]]+\\]: ", true, "an abbreviation", NULL},
    {": ", "\\A *\\S", true, "a definition list, or a caption with no table above it", NULL},
    {"==", "\\A[A-Za-z\\x80-\\xFF][^=\\n]*\\S==(?!=)", false, "highlighting",
     "write <mark>…</mark>"},
    {"%%", "\\A(?:$|[^%\\n]*%%)", false, "a comment of Obsidian, which students will see",
     "write <!-- … -->"},
    {"`r ", "\\A[^`]+`", false, "inline code to run", NULL},
    {"`{", "\\A(?:python|r|julia|ojs)\\} [^`]+`", false, "inline code to run", NULL},
};

void scan_foreign_syntax(Scan *scan, size_t at) {
    const Span rest = span_slice(scan->scanner.text, at, at + LONGEST_PIECE);
    for (size_t i = 0; at >= scan->quiet_until && i < COUNT_OF(pieces); i++) {
        if (rest.text[0] != pieces[i].start[0] || !span_starts_with(rest, pieces[i].start) ||
            (pieces[i].starts_line && !scanner_starts_line(&scan->scanner, at))) {
            continue;
        }
        const size_t start = strlen(pieces[i].start);
        Span groups[MOST_GROUPS];
        if (regex_match(&scan->reader->regexes, pieces[i].pattern,
                        span_slice(rest, start, rest.length), groups)) {
            const size_t length = groups[0].length;
            Diagnostics *diagnostics = scan->document->diagnostics;
            diagnostics_warning(diagnostics, span_slice(rest, 0, start + length),
                                "this looks like %s; sprig leaves it as it is written",
                                pieces[i].what);
            if (pieces[i].hint) {
                diagnostics_hint(diagnostics, "%s", pieces[i].hint);
            }
            scan->quiet_until = at + start + length;
        }
    }
}
