// What a worker tells its parent: the document as built, and the diagnostics.
// Both ends are the same program, so the form is private and may change.
#pragma once

#include "project/build.h"

void message_write(const Document *document, const Diagnostics *diagnostics, Buffer *out);

// The message must be whole. The document's strings are copied to the build's arena. A diagnostic
// that another document gave already, as for a missing font, is not added again.
void message_read(const Buffer *message, Build *build, Document *document, KeyTable *seen);
