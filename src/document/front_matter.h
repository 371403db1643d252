// What the YAML at the top of a document says.
#pragma once

#include "document/node.h"
#include "document/yaml_tree.h"
#include "text/tex.h"

// A file that the front matter names.
typedef struct {
    Span name;
    const Source *source; // NULL if it could not be read
    const char *path;     // from the document
} NamedFile;

// An entry of `environments` or `names`.
typedef struct {
    Span key;
    const char *name;
} Naming;

typedef VECTOR(Naming) Namings;

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

typedef struct {
    Node *title; // these four are phrases, or NULL
    Node *subtitle;
    Nodes authors;
    Node *date;
    const char *lang; // NULL if it is not given
    bool wants_contents;
    VECTOR(NamedFile) stylesheets;
    NamedFile template;
    Macros macros;
    Namings environments;
    Namings names;
    bool is_smart;
    bool is_right_to_left;
    Paper paper;
    VECTOR(NamedFile) bibliographies;
    Spans listed_works; // each whole `references` entry
    NamedFile citation_style;
    VECTOR(Span) uncited; // each is `@key`s, for works to list though the text does not cite them
    bool hides_references;
    Span theme; // these two are absent unless given; a theme may be another tool's
    Span notation;
    uint32_t version_count; // 0 if it is not given
    uint64_t seed;
    YamlAliases aliases;
    size_t length; // in the source; 0 if there is no front matter
} FrontMatter;
