// A book: chapters that share settings, definitions and labels. Each chapter is built alone, and
// knows the others only by their outlines.
#pragma once

#include "base/digest.h"
#include "base/key_table.h"
#include "document/label.h"
#include "document/yaml_tree.h"

#define BOOK_FILE "_sprig.yml"
// Stands for a chapter's number in its outline, since the other outlines decide that number.
#define CHAPTER_MARK "\xEF\xB7\x90"

typedef struct {
    Label label;       // without its span
    const char *place; // as "path:line"
} OutlineLabel;

// What reading and numbering a chapter tells the rest of its book.
typedef struct {
    const char *title; // plain text; NULL if it could not be read
    bool is_unnumbered;
    bool stands_alone; // as an exam or a key does, unless the book lists it
    VECTOR(OutlineLabel) labels;
} ChapterOutline;

typedef struct {
    const char *path; // of its source
    const char *name; // below the output folder, as for report_build
    const char *stem;
    const char *title;
    const char *number; // NULL if it has none
} Chapter;

typedef struct {
    const Source *source; // BOOK_FILE
    const YamlValue *settings;
    Span definitions;       // the name of that file, or absent
    const char *cover_stem; // of the page with the title and the contents
    const char *whole_stem; // of the files that hold every chapter

    const char *title; // NULL if it has none
    VECTOR(Chapter) chapters;
    KeyTable ids; // as id_key gives them, and beside them the first label with each
    VECTOR(const OutlineLabel *) labels;
} Book;

// Ids name files too, so two that differ only in case count as one. The caller frees the key.
char *id_key(Span id);

// Adds a chapter with its labels, giving it the number after `*last_number` unless it has none.
void book_add_chapter(Book *book, Arena *arena, Chapter chapter, const ChapterOutline *outline,
                      size_t *last_number);
// NULL if no chapter has it.
const OutlineLabel *book_find_label(const Book *book, Span id);
// Of all that a chapter takes from the others, if it looks for these ids.
Digest book_digest(const Book *book, const char *const *ids, size_t count);
void book_finish(Book *book);
