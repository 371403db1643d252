// The HTML page around a body: its template, head and title block.
#pragma once

#include "document/document.h"

// The author's template and style sheets, read and checked early so that their errors are shown
// with the rest. They live in the build's arena.
typedef struct {
    const Source *template;
    VECTOR(const Source *) stylesheets; // NULL for one that could not be read
} PageDesign;

typedef struct {
    Build *build;
    const FrontMatter *front;
    PageDesign design;
    const char *title; // plain
    Span first_math;   // absent if KaTeX is not needed
    Span span;         // where to report a missing font
    bool embeds;
    bool is_for_printing;
} Page;

PageDesign page_design_read(Build *build, const FrontMatter *front);
void page_write(const Page *page, const Buffer *body, Buffer *out);
