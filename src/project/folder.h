// An output folder, locked for one build. New files are staged in a hidden sub-folder and renamed
// into place, so none is ever torn. No symbolic link below the folder is followed.
//
// Paths are relative to the folder. Strings that are returned live until folder_finish.
#pragma once

#include "project/output_list.h"

typedef struct {
    const char *path; // as the user gave it; borrowed
    const char *real_path;
    bool is_read_only;
    bool was_created;
    int lock; // a descriptor, or -1
    OutputList list;
    Arena arena;
} Folder;

typedef enum {
    FOUND_NOTHING,
    FOUND_FILE,
    FOUND_OTHER,    // a link, a device or an unreadable file, which a rename would replace
    FOUND_OBSTACLE, // a folder, or something other than a folder on the way there
} FoundKind;

typedef struct {
    FoundKind kind;
    Digest contents; // of a file; otherwise empty
} Found;

// Waits for any other build, clears away what a killed one left, and reads the list.
// A read-only folder need not exist. Call folder_close even after a failure.
bool folder_open(Folder *folder, const char *path, bool is_read_only, Diagnostics *diagnostics);
// Removes what is still staged, and lets the next build in.
void folder_close(Folder *folder);
void folder_finish(Folder *folder);

// The path as messages show it and as the system takes it.
const char *folder_path(Folder *folder, const char *path);
// The same for a source on its list.
const char *folder_source_path(Folder *folder, const ListedSource *source);
Found folder_inspect(Folder *folder, const char *path);

// Returns where the bytes now are; NULL, with errno set, if they could not be written.
const char *folder_stage(Folder *folder, const char *name, const void *bytes, size_t length);
// The same for an empty folder.
const char *folder_stage_folder(Folder *folder, const char *name);

// These three report their errors.
// Makes the sub-folder that `path` will be in, and checks that it can be written to.
bool folder_prepare(Folder *folder, const char *path, Diagnostics *diagnostics);
bool folder_move_in(Folder *folder, const char *staged, const char *path, Diagnostics *diagnostics);
// Sub-folders that this empties go too.
bool folder_remove(Folder *folder, const char *path, Diagnostics *diagnostics);

// Replaces the stored list, unless it says the same already. An empty list is removed.
bool folder_save_list(Folder *folder, const OutputList *list, Diagnostics *diagnostics);
