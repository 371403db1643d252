#include "project/folder.h"

#include "base/file.h"
#include "base/path.h"
#include "project/disk.h"
#include "project/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define STAGING_NAME ".sprig-staging"

const char *folder_path(Folder *folder, const char *path) {
    return path_join(&folder->arena, folder->path, path);
}

const char *folder_source_path(Folder *folder, const ListedSource *source) {
    Arena *arena = &folder->arena;
    const char *path = path_join(arena, folder->real_path, source->key);
    return path_relative(arena, path_real(arena, "."), path_in_real_folder(arena, path));
}

// A file system that has no locks leaves the folder unlocked, rather than unusable.
static void wait_for_lock(const Folder *folder) {
    const int mode = folder->is_read_only ? LOCK_SH : LOCK_EX;
    if (flock(folder->lock, mode | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        terminal_say(stderr, "sprig: waiting for another build in %s to finish", folder->path);
        flock(folder->lock, mode);
    }
}

// The build that held the lock removes a folder that it made in vain.
static bool lock_is_on_folder(const Folder *folder) {
    struct stat locked;
    struct stat named;
    return fstat(folder->lock, &locked) != 0 ||
           (stat(folder->path, &named) == 0 && locked.st_ino == named.st_ino);
}

static bool take_lock(Folder *folder) {
    while (true) {
        if (!folder->is_read_only) {
            folder->was_created = access(folder->path, F_OK) != 0;
            if (g_mkdir_with_parents(folder->path, 0777) != 0) {
                return false;
            }
        }
        folder->lock = open(folder->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (folder->lock < 0) {
            return folder->is_read_only && errno == ENOENT;
        }
        wait_for_lock(folder);
        if (lock_is_on_folder(folder)) {
            return true;
        }
        close(folder->lock);
        folder->lock = -1;
    }
}

bool folder_open(Folder *folder, const char *path, bool is_read_only, Diagnostics *diagnostics) {
    *folder = (Folder){.path = path, .is_read_only = is_read_only, .lock = -1};
    folder->real_path = path_real(&folder->arena, path);
    if (!take_lock(folder)) {
        return diagnostics_file_error(diagnostics, path, "cannot use this as the output folder: %s",
                                      strerror(errno));
    }
    if (!is_read_only) {
        disk_remove_tree(folder_path(folder, STAGING_NAME));
    }
    return output_list_read(&folder->list, folder_path(folder, OUTPUT_LIST_NAME), diagnostics);
}

void folder_close(Folder *folder) {
    if (folder->lock >= 0) {
        if (!folder->is_read_only) {
            disk_remove_tree(folder_path(folder, STAGING_NAME));
        }
        if (folder->was_created) {
            rmdir(folder->path);
        }
        close(folder->lock);
        folder->lock = -1;
    }
}

void folder_finish(Folder *folder) {
    output_list_finish(&folder->list);
    arena_finish(&folder->arena);
}

static Found inspect_file(const char *path) {
    Found found = {.kind = FOUND_OTHER};
    Buffer contents = {0};
    if (file_read(path, SIZE_MAX, &contents)) {
        found = (Found){FOUND_FILE, digest_of(buffer_text(&contents), contents.length)};
    }
    buffer_finish(&contents);
    return found;
}

// `below` points into `whole`, at the part that lies below the folder.
static Found inspect_components(char *whole, char *below) {
    struct stat status;
    for (char *slash = strchr(below, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (lstat(whole, &status) != 0) {
            return (Found){.kind = FOUND_NOTHING};
        }
        if (!S_ISDIR(status.st_mode)) {
            return (Found){.kind = FOUND_OBSTACLE};
        }
        *slash = '/';
    }
    if (lstat(whole, &status) != 0) {
        return (Found){.kind = FOUND_NOTHING};
    }
    if (S_ISREG(status.st_mode)) {
        return inspect_file(whole);
    }
    return (Found){.kind = S_ISDIR(status.st_mode) ? FOUND_OBSTACLE : FOUND_OTHER};
}

Found folder_inspect(Folder *folder, const char *path) {
    g_autofree char *whole = g_strconcat(folder->path, "/", path, NULL);
    return inspect_components(whole, whole + strlen(folder->path) + 1);
}

// NULL, with errno set, if there is no place to stage it.
static const char *staging_path(Folder *folder, const char *name) {
    const char *staging = path_join(&folder->arena, folder->real_path, STAGING_NAME);
    if (mkdir(staging, 0777) != 0 && errno != EEXIST) {
        return NULL;
    }
    return path_join(&folder->arena, staging, name);
}

const char *folder_stage(Folder *folder, const char *name, const void *bytes, size_t length) {
    const char *path = staging_path(folder, name);
    return path && disk_create(path, bytes, length) ? path : NULL;
}

const char *folder_stage_folder(Folder *folder, const char *name) {
    const char *path = staging_path(folder, name);
    return path && mkdir(path, 0777) == 0 ? path : NULL;
}

bool folder_prepare(Folder *folder, const char *path, Diagnostics *diagnostics) {
    const char *parent = path_folder(&folder->arena, folder_path(folder, path));
    if (access(parent, W_OK | X_OK) == 0 ||
        (errno == ENOENT && g_mkdir_with_parents(parent, 0777) == 0)) {
        return true;
    }
    return disk_report_errno(diagnostics, parent, "write in");
}

bool folder_move_in(Folder *folder, const char *staged, const char *path,
                    Diagnostics *diagnostics) {
    const char *whole = folder_path(folder, path);
    return rename(staged, whole) == 0 || disk_report_errno(diagnostics, whole, "write");
}

bool folder_remove(Folder *folder, const char *path, Diagnostics *diagnostics) {
    const char *whole = folder_path(folder, path);
    if (unlink(whole) != 0 && errno != ENOENT) {
        return disk_report_errno(diagnostics, whole, "remove");
    }
    do {
        path = path_folder(&folder->arena, path);
    } while (strcmp(path, ".") != 0 && rmdir(folder_path(folder, path)) == 0);
    return true;
}

bool folder_save_list(Folder *folder, const OutputList *list, Diagnostics *diagnostics) {
    const Found found = folder_inspect(folder, OUTPUT_LIST_NAME);
    if (list->files.count == 0) {
        return found.kind == FOUND_NOTHING || folder_remove(folder, OUTPUT_LIST_NAME, diagnostics);
    }
    Buffer text = {0};
    output_list_write(list, &text);
    bool is_saved = strcmp(digest_of(text.data, text.length).hex, found.contents.hex) == 0;
    if (!is_saved) {
        const char *staged = folder_stage(folder, "list", text.data, text.length);
        is_saved =
            staged ? folder_move_in(folder, staged, OUTPUT_LIST_NAME, diagnostics)
                   : disk_report_errno(diagnostics, folder_path(folder, OUTPUT_LIST_NAME), "write");
    }
    buffer_finish(&text);
    return is_saved;
}
