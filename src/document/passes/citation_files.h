// What pandoc is given to format citations. Its --sandbox does not cover bibliographies and styles,
// so it gets them only in forms that cannot name another file.
#pragma once

#include "document/document.h"
#include "document/passes/pandoc.h"

// The name of the copy of one of the bibliographies; NULL if it is not given as a file.
const char *citation_file_name(Arena *arena, const FrontMatter *front, size_t index);
// In the input, each citation is a block quote, where an unclosed bracket cannot reach the next,
// and follows one word, so that it cannot start another kind of block. No files if no bibliography
// can be used, for reasons that have been reported.
PandocFiles citation_files(const Document *document, Arena *arena, const Nodes *citations);
