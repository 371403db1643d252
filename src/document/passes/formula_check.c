#include "document/passes/passes.h"

void document_check_formulas(const Document *document) {
    (void)document;
}
