#include "project/disk.h"

#include "base/file.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 16 };

static void remove_keeping_errno(const char *path) {
    const int reason = errno;
    unlink(path);
    errno = reason;
}

// Closes the descriptor, since some file systems report a full disk only then.
static bool fill_new_file(int descriptor, const char *path, const void *bytes, size_t length) {
    if (descriptor < 0) {
        return false;
    }
    const bool is_written = file_write_all(descriptor, bytes, length);
    if (close(descriptor) != 0 || !is_written) {
        remove_keeping_errno(path);
        return false;
    }
    return true;
}

bool disk_create(const char *path, const void *bytes, size_t length) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return fill_new_file(descriptor, path, bytes, length);
}

static bool has_contents(const char *path, const Buffer *contents) {
    Buffer present = {0};
    const bool is_same = file_read(path, contents->length, &present) &&
                         present.length == contents->length &&
                         memcmp(buffer_text(&present), buffer_text(contents), present.length) == 0;
    buffer_finish(&present);
    return is_same;
}

static bool replace_real_file(Arena *arena, const char *path, const Buffer *contents) {
    const char *folder = path_folder(arena, path);
    char *temporary = arena_printf(arena, "%s/.sprig-XXXXXX", folder);
    if (g_mkdir_with_parents(folder, 0777) != 0 ||
        !fill_new_file(g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666), temporary,
                       buffer_text(contents), contents->length)) {
        return false;
    }
    if (rename(temporary, path) != 0) {
        remove_keeping_errno(temporary);
        return false;
    }
    return true;
}

bool disk_replace(const char *path, const Buffer *contents, Diagnostics *diagnostics) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return diagnostics_file_error(diagnostics, path, "this is not a file, so it is left alone");
    }
    Arena arena = {0};
    const bool is_done = has_contents(path, contents) ||
                         replace_real_file(&arena, path_real(&arena, path), contents) ||
                         disk_report_errno(diagnostics, path, "write");
    arena_finish(&arena);
    return is_done;
}

static int remove_visited(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

void disk_remove_tree(const char *path) {
    nftw(path, remove_visited, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

char *disk_read_loosely(const char *path, size_t most_bytes) {
    Buffer text = {0};
    FILE *file = path_is_file(path) ? fopen(path, "rbe") : NULL;
    for (int byte; file && most_bytes > 0 && (byte = getc_unlocked(file)) != EOF; most_bytes--) {
        // Without its NULs, UTF-16 shows its ASCII.
        if (byte != '\0') {
            buffer_add_char(&text, (char)byte);
        }
    }
    if (file) {
        fclose(file);
    }
    const char *start = buffer_text(&text);
    char *valid = g_utf8_make_valid(start + strspn(start, "\xFE\xFF"), -1);
    buffer_finish(&text);
    return valid;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.' && strcmp(entry->d_name, "node_modules") != 0;
}

static int compare_entries(const struct dirent **first, const struct dirent **second) {
    return strcmp((*first)->d_name, (*second)->d_name);
}

int disk_list_folder(const char *path, struct dirent ***entries) {
    return scandir(path, entries, is_visible, compare_entries);
}

bool disk_report_errno(Diagnostics *diagnostics, const char *path, const char *verb) {
    return diagnostics_file_error(diagnostics, path, "cannot %s this: %s", verb, strerror(errno));
}
