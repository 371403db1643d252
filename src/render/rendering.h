// The files that writers make of one document, in memory. Nothing here writes to the disk.
// Output paths are relative to the output folder, use "/" and never contain "..".
#pragma once

#include "document/document.h"

// The program that makes an output from a writer's bytes.
typedef enum {
    CONVERTER_NONE,    // they are the output
    CONVERTER_BROWSER, // prints self-contained HTML
    CONVERTER_LATEXMK,
    CONVERTER_PANDOC,
} Converter;

typedef struct ReportFile ReportFile;
typedef VECTOR(ReportFile) ReportFiles;

struct ReportFile {
    const char *path;
    const char *bytes;
    size_t length;
    bool is_main; // it is for readers, and not a part of another
    Converter converter;
    ReportFiles companions; // what the converter finds beside the bytes, by their plain names
    // For each line of the bytes, the author's line behind it, for the converter's errors. A span
    // may be absent, and the list empty.
    Spans origins;
};

// An output that is a plain copy of an existing file: a font, a part of KaTeX or a local image.
// Many documents may name the same copy, so it is not read here and need be made only once.
typedef struct {
    const char *path;
    const char *from; // may be a symbolic link: copy its contents
} ReportCopy;

typedef VECTOR(ReportCopy) ReportCopies;

typedef struct {
    const char *path; // of a document's HTML page or a figure's image
    const char *title;
    const char *lang; // may be NULL
} IndexEntry;

// Fill in the fields up to `lasting`, which it borrows, and zero the rest.
typedef struct {
    const Document *document;
    const char *title; // plain text; the file's name if the document has none
    Arena *lasting;    // holds the files and copies

    ReportFiles files;
    ReportCopies copies;
    KeyTable file_paths; // numbered as `files`
    bool has_whole_book; // so that every label is on the same page
    KeyTable copy_paths;
    KeyTable scenes; // by address, and beside them the paths of their files
    Paths scene_paths;
} Rendering;

// The files and copies stay.
void rendering_finish(Rendering *rendering);

// For a further document with files in the same report.
void rendering_set_document(Rendering *rendering, const Document *document, const char *title);

// Takes the contents, and leaves the buffer empty. `suffix` follows the document's stem, as ".md".
ReportFile *rendering_add_file(Rendering *rendering, const char *suffix, Buffer *contents);
ReportFile *rendering_add_path(Rendering *rendering, const char *path, Buffer *contents);
// Likewise takes the contents, for a file `path.extension` that pages may share. If there is
// another of that name already, it gets a longer one. Returns the path.
const char *rendering_add_part(Rendering *rendering, const char *path, const char *extension,
                               Buffer *contents);
void rendering_add_copy(Rendering *rendering, const char *path, const char *from);
// An output path, as a URL from the document's own page.
const char *rendering_url(const Rendering *rendering, const char *path);
// Where a reference leads, if pages have this suffix.
const char *rendering_label_url(const Rendering *rendering, const Label *label, const char *suffix);

// What the file of a block, or of a picture in the text, is named after.
const char *figure_name(Arena *arena, const Node *node);
// Adds an image file for every scene in the document, and as TikZ one for every table too.
void rendering_add_figure_files(Rendering *rendering, ImageFormat format);
// Of the first file that was added for it.
const char *rendering_figure_url(const Rendering *rendering, const Scene *scene);
