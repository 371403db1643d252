#include "document/passes/passes.h"

void document_cite(Document *document) {
    (void)document;
}
