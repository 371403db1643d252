#include "document/category.h"

#include "base/utf8.h"
#include "text/words.h"

#include <glib.h>

enum { PREFIX_LENGTH = 4 };

const CategoryRow categories[CATEGORY_COUNT] = {
    [CATEGORY_FIGURE] = {"figure", "fig-", WORDS_LATER("Figure {1}")},
    [CATEGORY_TABLE] = {"table", "tbl-", WORDS_LATER("Table {1}")},
    [CATEGORY_CLAIM] = {"claim", NULL, WORDS_LATER("Claim {1}")},
    [CATEGORY_SECTION] = {"section", "sec-", WORDS_LATER("Section {1}")},
    [CATEGORY_EXERCISE] = {"exercise", "exr-", WORDS_LATER("Exercise {1}")},
    [CATEGORY_OBSERVATION] = {"observation", "obs-", WORDS_LATER("Observation {1}")},
    [CATEGORY_DEFINITION] = {"definition", "def-", WORDS_LATER("Definition {1}")},
    [CATEGORY_EXAMPLE] = {"example", "exm-", WORDS_LATER("Example {1}")},
    [CATEGORY_THEOREM] = {"theorem", "thm-", WORDS_LATER("Theorem {1}")},
    [CATEGORY_LEMMA] = {"lemma", "lem-", WORDS_LATER("Lemma {1}")},
    [CATEGORY_CONJECTURE] = {"conjecture", "cnj-", WORDS_LATER("Conjecture {1}")},
    [CATEGORY_PROOF] = {"proof", NULL, WORDS_LATER("Proof")},
    [CATEGORY_HINT] = {"hint", NULL, WORDS_LATER("Hint")},
    [CATEGORY_SOLUTION] = {"solution", NULL, WORDS_LATER("Solution")},
};

Category category_of_id(Span id) {
    Span prefix = span_slice(id, 0, PREFIX_LENGTH);
    for (Category category = 0; category < CATEGORY_COUNT && id.length > PREFIX_LENGTH;
         category++) {
        if (categories[category].prefix &&
            span_equals_ignoring_case(prefix, categories[category].prefix)) {
            return category;
        }
    }
    return CATEGORY_COUNT;
}

size_t id_length(Span text) {
    size_t length = 0;
    for (size_t at = 0; at < text.length;) {
        uint32_t character = 0;
        size_t size = utf8_decode(text.text + at, text.length - at, &character);
        if (size > 0 && g_unichar_isalnum(character)) {
            length = at + size;
        } else if (size != 1 || !strchr("-_.", text.text[at]) ||
                   (text.text[at] == '.' && at != length)) {
            break;
        }
        at += size;
    }
    return length;
}
