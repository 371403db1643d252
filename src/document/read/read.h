// Reads a Markdown source into a document's tree. It evaluates nothing.
#pragma once

#include "document/document.h"

// Reports what it finds wrong and still gives a tree, so that one run shows every error. False if
// the bytes are not text or a limit stopped it, when no pass may run.
bool document_read(Document *document, Span saved);
