// Reads a book's settings, and finds the documents that may be its chapters.
#include "base/path.h"
#include "base/suggestion.h"
#include "project/books.h"

bool book_defines_in(Build *build, const BookBuild *book, const char *real_path) {
    Arena *arena = &build->arena;
    const Span name = book->book.definitions;
    return name.text &&
           strcmp(path_real(arena, path_join(arena, book->folder, span_string(arena, name))),
                  real_path) == 0;
}

static void add_outline(Build *build, BookBuild *book, const char *below) {
    Arena *arena = &build->arena;
    const char *path = path_join(arena, book->folder, below);
    ARENA_PUSH(arena, &book->outlines,
               (Job){.path = path,
                     .real_path = path_real(arena, path),
                     .name = path_join(arena, book->name, below),
                     .key = path_relative(arena, build->folder.real_path,
                                          path_in_real_folder(arena, path)),
                     .root = book->root,
                     .role = ROLE_OUTLINE});
}

// It has the text that YAML means, and the place where that was written.
static Span name_in(Build *build, const YamlValue *value, const char *advice) {
    if (value->kind != YAML_TEXT) {
        diagnostics_error(&build->diagnostics, value->written, "%s", advice);
        return (Span){0};
    }
    Span name = value->written;
    name.text = value->text;
    name.length = strlen(value->text);
    return name;
}

static void add_listed(Build *build, BookBuild *book, const YamlValue *value, KeyTable *seen) {
    Arena *arena = &build->arena;
    const Span name = name_in(build, value, "a chapter is the name of a Markdown file");
    if (!name.text) {
        return;
    }
    const char *path = path_join(arena, book->folder, name.text);
    const char *place = path_in_real_folder(arena, path);
    const char *real_path = path_real(arena, path);
    bool is_new = false;
    key_table_add(seen, real_path, strlen(real_path), &is_new);
    const char *fault = name.text[0] == '/' || !path_is_within(place, book->real_folder)
                            ? "is outside the book's folder"
                        : !path_is_file(path)     ? "is missing"
                        : !path_is_markdown(path) ? "is not a Markdown file"
                        : !is_new                 ? "is listed twice"
                        : book_defines_in(build, book, real_path)
                            ? "holds the definitions, which make no page"
                            : NULL;
    if (fault) {
        diagnostics_error(&build->diagnostics, value->written, "the chapter '%s' %s", name.text,
                          fault);
    }
    // A missing chapter keeps its number, so that the others keep theirs.
    if (!fault || strcmp(fault, "is missing") == 0) {
        add_outline(build, book, path_relative(arena, book->real_folder, place));
    }
}

static int compare_names(const void *first, const void *second) {
    return path_compare_naturally(((const Job *)first)->name, ((const Job *)second)->name);
}

static void add_all(Build *build, BookBuild *book) {
    BuildOptions options = *build->options;
    options.paths = &book->folder;
    options.path_count = 1;
    Build search = {.options = &options, .folder = build->folder};
    build_find_sources(&search);
    for (size_t i = 0; i < search.jobs.count; i++) {
        const Job *job = &search.jobs.items[i];
        const char *own = book_folder_of(build, job->path);
        if (path_is_markdown(job->path) && own && strcmp(own, book->real_folder) == 0 &&
            !book_defines_in(build, book, job->real_path)) {
            add_outline(build, book, arena_string(&build->arena, job->name));
        }
    }
    if (book->outlines.count > 0) {
        qsort(book->outlines.items, book->outlines.count, sizeof(Job), compare_names);
    }
    diagnostics_finish(&search.diagnostics);
    arena_finish(&search.arena);
}

static const YamlValue *read_settings(Build *build, const Source *source) {
    Failure failure;
    Budget budget;
    budget_init(&budget, build->options->report.limits, &failure);
    const YamlReader reader = {&build->arena, &build->diagnostics, &budget, .subject = BOOK_FILE};
    const YamlValue *settings = yaml_tree_read(&reader, source_span(source));
    if (settings->kind != YAML_MAP && settings->kind != YAML_NULL) {
        diagnostics_error(&build->diagnostics, settings->written,
                          "a book's settings are lines such as 'title: Games'");
    }
    // Without the list, every document beside the chapters would be published.
    for (size_t i = 0; settings->kind == YAML_MAP && i < settings->entries.count; i++) {
        const YamlValue *key = settings->entries.items[i].key;
        Suggestion suggestion = suggestion_for(key->text, strlen(key->text));
        suggestion_offer(&suggestion, "chapters");
        suggestion_offer(&suggestion, "definitions");
        if (suggestion.best && strcmp(suggestion.best, key->text) != 0) {
            diagnostics_error(&build->diagnostics, key->written, "unknown key '%s'", key->text);
            suggestion_hint(&suggestion, &build->diagnostics);
        }
    }
    return settings;
}

void book_read_file(Build *build, BookBuild *book) {
    Arena *arena = &build->arena;
    const size_t errors = build->diagnostics.error_count;
    const Source *source =
        source_read(arena, &build->diagnostics, path_join(arena, book->folder, BOOK_FILE));
    const YamlValue *settings = source ? read_settings(build, source) : NULL;
    if (settings) {
        const YamlValue *definitions = yaml_tree_find(settings, "definitions");
        const YamlValue *title = yaml_tree_find(settings, "title");
        book->book =
            (Book){source,
                   settings,
                   definitions->kind == YAML_NULL
                       ? (Span){0}
                       : name_in(build, definitions, "'definitions' takes the name of one file"),
                   path_join(arena, book->name, "index"),
                   path_join(arena, book->name, "book"),
                   .title = title->kind == YAML_TEXT ? title->text : NULL};
    }
    const YamlValue *chapters = settings ? yaml_tree_find(settings, "chapters") : NULL;
    book->lists_chapters = chapters && chapters->kind != YAML_NULL;
    if (book->lists_chapters && (chapters->kind != YAML_LIST || chapters->entries.count == 0)) {
        diagnostics_error(&build->diagnostics, chapters->written,
                          "'chapters' takes a list, such as [intro.md, heaps.md]");
    }
    book->has_failed = build->diagnostics.error_count > errors;
    KeyTable seen = {0};
    for (size_t i = 0; !book->has_failed && book->lists_chapters && i < chapters->entries.count;
         i++) {
        add_listed(build, book, yaml_tree_item(chapters, i), &seen);
    }
    key_table_finish(&seen);
    book->lacks_chapter = build->diagnostics.error_count > errors;
    if (!book->has_failed && !book->lists_chapters) {
        add_all(build, book);
    }
}
