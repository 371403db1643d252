#include "document/passes/passes.h"

void document_number_equations(Document *document, LabelTable *table) {
    (void)document, (void)table;
}
