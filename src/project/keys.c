#include "project/keys.h"

#include "base/path.h"
#include "project/build.h"
#include "project/disk.h"

#include <dirent.h>
#include <glib.h>
#include <sys/stat.h>

#define KEY_MARK "<!-- sprig: solutions edition -->"

// What has to stay before the mark: a byte-order mark, front matter and a declaration.
#define OPENING                                                                                    \
    "\\A(?:\\xEF\\xBB\\xBF)?+(?:---\\h*+\\R(?:\\N*+\\R)*?(?:---|\\.\\.\\.)\\h*+\\R)?+"             \
    "(?:<(?i:!doctype|\\?xml)[^>]*+>)?+"
#define ANY_LINE_END "(*ANYCRLF)(*BSR_ANYCRLF)"
#define TITLE "(?:#\\h\\N*+|(?:\\N++\\R)+?=++\\h*+(?=\\R))"

// Enough to reach past the front matter, or past the styles of a page.
enum { HEAD_BYTES = 256 * 1024 };

// How much of the text the pattern matches; -1 if it does not.
static int match_length(const char *pattern, const char *text, size_t length) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = -1;
    if (g_regex_match_full(regex, text, (gssize)length, 0, 0, &match, NULL)) {
        g_match_info_fetch_pos(match, 0, NULL, &end);
    }
    return end;
}

static void mark(Arena *arena, ReportFile *file) {
    const int found = match_length(ANY_LINE_END OPENING, file->bytes, file->length);
    const size_t at = (size_t)MAX(found, 0);
    Buffer marked = {0};
    buffer_add_bytes(&marked, file->bytes, at);
    buffer_add(&marked, KEY_MARK);
    if (at == 0 || file->bytes[at - 1] != '>') {
        const char *end = file->bytes + strcspn(file->bytes, "\r\n");
        buffer_add(&marked, end[0] != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r");
    }
    buffer_add_bytes(&marked, file->bytes + at, file->length - at);
    file->length = marked.length;
    file->bytes = buffer_into_arena(&marked, arena);
}

static bool is_page(const char *path) {
    return path_is_markdown(path) || path_has_extension(path, "html");
}

void keys_mark(Report *report) {
    for (size_t i = 0; i < report->files.count; i++) {
        if (is_page(report->files.items[i].path)) {
            mark(&report->arena, &report->files.items[i]);
        }
    }
}

// A key from the first release has only the edition's name, which was in English or Slovene.
bool file_is_key(const char *path) {
    const char *pattern = path_has_extension(path, "html") ? ANY_LINE_END OPENING
                              "\\s*+" KEY_MARK "|<p class=\"edition\">"
                                                           : ANY_LINE_END OPENING
                              "\\s*+(?:" KEY_MARK "|(?:" TITLE "\\s*+)?"
                              "\\*\\*(?:Solutions edition|Izdaja z rešitvami)\\*\\*\\h*+\\R)";
    g_autofree char *head = disk_read_loosely(path, HEAD_BYTES);
    return (strstr(head, " edition") || strstr(head, "\"edition") || strstr(head, "**Izdaja")) &&
           match_length(pattern, head, strlen(head)) >= 0;
}

static void warn_of_key(Build *build, const char *path) {
    diagnostics_warning(&build->diagnostics, (Span){0},
                        "%s is from a solutions edition; move it out of %s before you publish",
                        folder_path(&build->folder, path), build->folder.path);
}

// The list of another build is all that tells a PDF of a key.
static void search_list(Build *build, const char *folder) {
    OutputList list = {0};
    Diagnostics ignored = {0};
    const char *path = path_join(&list.arena, folder, OUTPUT_LIST_NAME);
    output_list_read(&list, folder_path(&build->folder, path), &ignored);
    for (size_t i = 0; i < list.sources.count; i++) {
        const char *page = path_join(&list.arena, folder, list.sources.items[i].page);
        if (list.sources.items[i].edition == EDITION_SOLUTIONS && !is_page(page) &&
            path_is_file(folder_path(&build->folder, page))) {
            warn_of_key(build, page);
        }
    }
    diagnostics_finish(&ignored);
    output_list_finish(&list);
}

static void search_folder(Build *build, const char *folder) {
    struct dirent **entries = NULL;
    const int count = disk_list_folder(folder_path(&build->folder, folder), &entries);
    for (int i = 0; i < count; i++) {
        const char *path = path_join(&build->arena, folder, entries[i]->d_name);
        const char *whole = folder_path(&build->folder, path);
        struct stat status;
        if (lstat(whole, &status) == 0 && S_ISDIR(status.st_mode)) {
            search_list(build, path);
            search_folder(build, path);
        } else if (is_page(path) && !output_list_find(&build->folder.list, path) &&
                   file_is_key(whole)) {
            warn_of_key(build, path);
        }
        free(entries[i]);
    }
    free(entries);
}

void build_warn_of_keys(Build *build) {
    if (build->options->report.edition == EDITION_STUDENT) {
        search_folder(build, ".");
    }
}
