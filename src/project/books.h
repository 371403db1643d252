// What the files that find and outline books share.
#pragma once

#include "project/build.h"

struct BookBuild {
    Book book;
    const char *folder; // as messages name it
    const char *real_folder;
    const char *name;  // of that folder, below the output folder
    const char *root;  // for its chapters, as in Job
    bool is_asked_for; // as a whole, and not only some of its chapters
    bool lists_chapters;
    bool has_failed;    // so that none of it can be built
    bool lacks_chapter; // that it lists
    Jobs outlines;      // of the documents that may be chapters, in order
    Paths inputs;       // all that decides the outlines
};

// Reads the book's file, and fills in the paths and names of the outlines.
void book_read_file(Build *build, BookBuild *book);
// Whether this is its file of definitions.
bool book_defines_in(Build *build, const BookBuild *book, const char *real_path);
// The real folder of the nearest book around a file, or NULL.
const char *book_folder_of(Build *build, const char *path);
