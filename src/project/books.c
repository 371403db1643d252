// Makes chapters of the sources that are in books. Each possible chapter is first read for its
// outline, from which all the others take their numbers and labels.
#include "project/books.h"

#include "base/path.h"
#include "project/link_graph.h"

#include <glib.h>

const char *book_folder_of(Build *build, const char *path) {
    Arena *arena = &build->arena;
    const Inputs inputs = {.options = &build->options->report};
    for (const char *folder = path_real(arena, path_folder(arena, path));;
         folder = path_folder(arena, folder)) {
        const char *file = path_join(arena, folder, BOOK_FILE);
        if (path_is_file(file) && inputs_may_read(&inputs, file)) {
            return folder;
        }
        if (strcmp(folder, "/") == 0) {
            return NULL;
        }
    }
}

// NULL if the job is in none.
static BookBuild *find_book(Build *build, const Job *job) {
    Arena *arena = &build->arena;
    const char *real_folder =
        path_is_markdown(job->path) || !job->is_named ? book_folder_of(build, job->path) : NULL;
    if (!real_folder) {
        return NULL;
    }
    for (size_t i = 0; i < build->books.count; i++) {
        if (strcmp(build->books.items[i]->real_folder, real_folder) == 0) {
            return build->books.items[i];
        }
    }
    const char *root = job->root ? path_real(arena, job->root) : NULL;
    BookBuild *book = ARENA_NEW(arena, BookBuild);
    book->real_folder = real_folder;
    book->is_asked_for = root && path_is_within(real_folder, root);
    book->name = book->is_asked_for && strcmp(root, real_folder) != 0
                     ? path_relative(arena, root, real_folder)
                     : ".";
    const char *here = path_real(arena, ".");
    book->folder =
        book->is_asked_for
            ? strcmp(book->name, ".") == 0 ? job->root : path_join(arena, job->root, book->name)
        : g_path_is_absolute(job->path)  ? real_folder
        : strcmp(here, real_folder) == 0 ? "."
                                         : path_relative(arena, here, real_folder);
    book->root = book->is_asked_for ? job->root : book->folder;
    ARENA_PUSH(arena, &build->books, book);
    book_read_file(build, book);
    return book;
}

static Chapter chapter_of(Arena *arena, const Job *job) {
    return (Chapter){job->path, job->name, .stem = path_without_extension(arena, job->name)};
}

// A book's documents are not all chapters: some are parts of others, or are for solutions only.
static void find_other_documents(Build *build, BookBuild *book) {
    BuildOptions options = *build->options;
    options.report.edition = EDITION_STUDENT;
    Build trial = {.options = &options,
                   .folder = build->folder,
                   .jobs = book->outlines,
                   .has_folder_input = true};
    build_drop_included(&trial);
    build_withhold_answers(&trial);
    diagnostics_finish(&trial.diagnostics);
    arena_finish(&trial.arena);
}

static bool is_chapter(const BookBuild *book, const Job *outline) {
    return book->lists_chapters ||
           !(outline->is_included || outline->is_withheld || outline->outline.stands_alone);
}

static bool outline_book(Build *build, BookBuild *book) {
    Arena *arena = &build->arena;
    for (size_t i = 0; i < book->outlines.count; i++) {
        Job *job = &book->outlines.items[i];
        Chapter *chapter = ARENA_NEW(arena, Chapter);
        *chapter = chapter_of(arena, job);
        chapter->number = CHAPTER_MARK;
        job->book = book;
        job->chapter = chapter;
    }
    if (!build_run_workers(build, book->outlines.items, book->outlines.count)) {
        return false;
    }
    if (!book->lists_chapters) {
        find_other_documents(build, book);
    }
    size_t last_number = 0;
    for (size_t i = 0; i < book->outlines.count; i++) {
        const Job *job = &book->outlines.items[i];
        if (is_chapter(book, job)) {
            book_add_chapter(&book->book, arena, chapter_of(arena, job), &job->outline,
                             &last_number);
        }
        ARENA_PUSH(arena, &book->inputs, job->path);
        for (size_t j = 0; j < job->included.count; j++) {
            ARENA_PUSH(arena, &book->inputs, job->included.items[j]);
        }
    }
    return true;
}

static const Chapter *find_chapter(const BookBuild *book, const Job *job) {
    for (size_t i = 0, count = 0; i < book->outlines.count; i++) {
        const Job *outline = &book->outlines.items[i];
        if (is_chapter(book, outline) && strcmp(outline->key, job->key) == 0) {
            return &book->book.chapters.items[count];
        }
        count += is_chapter(book, outline);
    }
    return NULL;
}

static bool leads_to(Arena *arena, const Job *from, Paths links, const char *stem) {
    for (size_t i = 0; i < links.count; i++) {
        const char *path = path_real(arena, link_path(arena, from, links.items[i]));
        if (strcmp(path_without_extension(arena, path), stem) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_used_by_chapter(Build *build, const BookBuild *book, const Job *job) {
    Arena *arena = &build->arena;
    const char *stem = path_without_extension(arena, job->real_path);
    bool is_used = false;
    for (size_t i = 0; i < book->outlines.count && !is_used; i++) {
        const Job *outline = &book->outlines.items[i];
        Paths included = {0};
        for (size_t j = 0; j < outline->included.count; j++) {
            ARENA_PUSH(arena, &included, path_real(arena, outline->included.items[j]));
        }
        is_used = leads_to(arena, outline, outline->open_links, stem) ||
                  leads_to(arena, outline, outline->solution_links, stem) ||
                  leads_to(arena, outline, included, stem);
    }
    return is_used;
}

// By its own name, or by that of a folder inside the book.
static bool is_asked_for(Build *build, const BookBuild *book, const Job *job) {
    const char *root = job->root ? path_real(&build->arena, job->root) : book->real_folder;
    return job->is_named ||
           (strcmp(root, book->real_folder) != 0 && path_is_within(root, book->real_folder));
}

// An exam that lies beside the chapters must not be published with them.
static void place_job(Build *build, BookBuild *book, Job *job) {
    job->chapter = book->has_failed ? NULL : find_chapter(book, job);
    if (book->has_failed) {
        job->role = ROLE_FAILED;
    } else if (job->chapter) {
        job->book = book;
        job->name = job->chapter->name;
        job->root = book->root;
    } else if (!job->is_named && book_defines_in(build, book, job->real_path)) {
        job->role = ROLE_NONE;
    } else if (book->lists_chapters && !is_asked_for(build, book, job) &&
               !is_used_by_chapter(build, book, job)) {
        // It may be the chapter whose name was mistyped, so its output stays.
        job->role = book->lacks_chapter ? ROLE_FAILED : ROLE_NONE;
        ARENA_PUSH(
            &build->arena, &build->notices,
            arena_printf(&build->arena,
                         "skipped %s; it is not a chapter, so it is built only when it is named",
                         job->path));
    }
}

static bool has_source_for(const Build *build, const char *stem) {
    for (size_t i = 0; i < build->jobs.count; i++) {
        const Job *job = &build->jobs.items[i];
        if (job->role == ROLE_SOURCE && path_is_markdown(job->name) &&
            g_str_has_prefix(job->name, stem) &&
            job->name + strlen(stem) + 1 == path_extension(job->name)) {
            return true;
        }
    }
    return false;
}

// The output list wants a key for each, and both are the one file.
static void add_own_job(Build *build, BookBuild *book, JobRole role, bool is_wanted) {
    Arena *arena = &build->arena;
    const char *file = path_join(arena, book->real_folder, BOOK_FILE);
    const bool has_failed =
        book->has_failed || (role == ROLE_WHOLE_BOOK && book->lacks_chapter && is_wanted);
    ARENA_PUSH(
        arena, &build->jobs,
        (Job){.path = path_join(arena, book->folder, BOOK_FILE),
              .real_path = file,
              .name = path_join(arena, book->name, role == ROLE_COVER ? "index.yml" : "book.yml"),
              .key = arena_printf(arena, "%s%s", role == ROLE_COVER ? "" : "./",
                                  path_relative(arena, build->folder.real_path, file)),
              .root = book->root,
              .number = build->jobs.count,
              .role = has_failed  ? ROLE_FAILED
                      : is_wanted ? role
                                  : ROLE_NONE,
              .book = book});
}

bool build_outline_books(Build *build) {
    const size_t count = build->jobs.count;
    BookBuild **books = ARENA_ARRAY(&build->arena, BookBuild *, count);
    for (size_t i = 0; i < count; i++) {
        books[i] = find_book(build, &build->jobs.items[i]);
    }
    for (size_t i = 0; i < build->books.count; i++) {
        if (!outline_book(build, build->books.items[i])) {
            return false;
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (books[i]) {
            place_job(build, books[i], &build->jobs.items[i]);
        }
    }
    const ReportOptions *options = &build->options->report;
    for (size_t i = 0; i < build->books.count; i++) {
        BookBuild *book = build->books.items[i];
        if (book->is_asked_for) {
            add_own_job(build, book, ROLE_COVER,
                        !book->has_failed && report_wants_index(options) &&
                            !has_source_for(build, book->book.cover_stem));
            add_own_job(build, book, ROLE_WHOLE_BOOK, report_wants_whole_book(options));
        }
    }
    return true;
}

void build_finish_books(Build *build) {
    for (size_t i = 0; i < build->books.count; i++) {
        book_finish(&build->books.items[i]->book);
    }
}
