// How documents are to be built. It borrows what it points to.
#pragma once

#include "base/budget.h"
#include "document/book.h"
#include "figures/block/result.h"

typedef enum { FLAVOR_GITHUB, FLAVOR_PANDOC, FLAVOR_MKDOCS, FLAVOR_MDBOOK } Flavor;

typedef struct {
    unsigned formats;         // bits 1 << index in the table of formats
    Flavor flavor;            // of Markdown
    ImageFormat image_format; // of figure files
    int dpi;
    Edition edition;
    bool has_theme; // if so, `theme` overrides the front matter's
    Theme theme;
    uint32_t version_count; // 0 leaves it to the front matter
    bool has_seed;          // if so, `seed` overrides the front matter's
    uint64_t seed;
    const char *const *settings; // each is NAME=VALUE, for a `let` to take
    size_t setting_count;
    bool is_for_slides; // figures are laid out for their shape, and questions apart from answers
    bool embed;
    bool strict; // a warning is an error
    // The folder that the source was found below; NULL if the source was named itself.
    const char *source_root;
    const Book *book;       // that the source is a part of, or NULL
    const Chapter *chapter; // NULL for the book's cover, whose source is BOOK_FILE
    bool safe;
    // With `safe`, the only files and folders that may be read, as the user gave them.
    const char *const *safe_roots;
    size_t safe_root_count;
    BudgetLimits limits;
    // cmark polls no Budget, so only ending the process can stop it. This is told how long the
    // next stretch of such work may take, and 0 when that is over. It may be NULL.
    void (*set_deadline)(double seconds);
} ReportOptions;
