// Runs the examples in the README and the manual, and builds the example reports.
#include "base/source.h"
#include "support/support.h"

#include <glob.h>

typedef void (*ExampleCheck)(const char *place, const Source *page, size_t first, size_t end);

static size_t fence_length(Span line) {
    return strspn(line.text, "`");
}

// Calls `check` on the lines inside each fence that opens with `opening`, and counts them.
static size_t check_page(const Source *page, const char *opening, ExampleCheck check) {
    size_t examples = 0;
    for (size_t number = 1; number <= page->line_count; number++) {
        const Span line = source_line(page, number);
        if (fence_length(line) < 3) {
            continue;
        }
        const size_t first = ++number;
        while (number < page->line_count &&
               fence_length(source_line(page, number)) < fence_length(line)) {
            number++;
        }
        if (span_equals(line, opening)) {
            Buffer place = {0};
            buffer_printf(&place, "%s:%zu", page->path, first);
            check(buffer_text(&place), page, first, number);
            buffer_finish(&place);
            examples++;
        }
    }
    return examples;
}

static size_t check_manual(const char *opening, ExampleCheck check) {
    Arena arena = {0};
    glob_t pages;
    cr_assert_eq(glob(project_path(&arena, "{README,docs/*}.md"), GLOB_BRACE, NULL, &pages), 0);
    const size_t root_length = strlen(project_path(&arena, ""));
    size_t examples = 0;
    for (size_t index = 0; index < pages.gl_pathc; index++) {
        const char *name = pages.gl_pathv[index] + root_length;
        examples +=
            check_page(source_from_text(&arena, name, project_read(&arena, name)), opening, check);
    }
    globfree(&pages);
    arena_finish(&arena);
    return examples;
}

static const char *lines_of(Arena *arena, const Source *page, size_t first, size_t end) {
    return span_string(arena, span_slice(source_span(page), page->line_starts[first - 1],
                                         page->line_starts[end - 1]));
}

static void check_transcript(const char *place, const Source *page, size_t first, size_t end) {
    Scratch scratch = scratch_new();
    for (size_t number = first, next = first; number < end; number = next) {
        const Span command = source_line(page, number);
        cr_assert(span_starts_with(command, "$ "), "%s: a transcript starts with a command", place);
        do {
            next++;
        } while (next < end && !span_starts_with(source_line(page, next), "$ "));
        const Run run = scratch_run(&scratch, "%s", span_string(&scratch.arena, command) + 2);
        const char *printed = arena_printf(&scratch.arena, "%s%s", run.out, run.err);
        cr_expect(!strcmp(printed, lines_of(&scratch.arena, page, number + 1, next)),
                  "%s:%zu prints:\n%s", page->path, number, printed);
    }
    scratch_finish(&scratch);
}

static void check_document(const char *place, const Source *page, size_t first, size_t end) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "example.md", lines_of(&scratch.arena, page, first, end));
    const Run run = scratch_run(&scratch, "sprig build -q example.md --to md --edition solutions");
    cr_expect(run.status == 0 && !*run.err, "%s does not build:\n%s", place, run.err);
    scratch_finish(&scratch);
}

Test(manual, commands_print_what_it_shows) {
    cr_expect_gt(check_manual("```console", check_transcript), 0);
}

Test(manual, documents_that_it_shows_build) {
    cr_expect_gt(check_manual("````markdown", check_document), 0);
}

Test(manual, builds_as_a_report) {
    Scratch scratch = scratch_new();
    const Run run = scratch_run(&scratch, "sprig build -q \"$SPRIG_ROOT\"/docs/*.md --to html");
    cr_expect(run.status == 0 && !*run.err, "%s", run.err);
    scratch_finish(&scratch);
}

Test(manual, links_lead_to_files) {
    Scratch scratch = scratch_new();
    const Run run = scratch_run(
        &scratch,
        "cd \"$SPRIG_ROOT\"; for page in README.md docs/*.md; do"
        "  sed '/^````/,/^````$/d; s/`[^`]*`//g' \"$page\" | grep -oP '\\]\\(\\K[^):#]+(?=[)#])' |"
        "  while read -r link; do test -e \"$(dirname \"$page\")/$link\" && echo ok ||"
        "    echo \"$page: $link\" >&2; done; done");
    EXPECT_CONTAINS(run.out, "ok");
    cr_expect_str_empty(run.err, "%s", run.err);
    scratch_finish(&scratch);
}
