#include "document/category.h"

#include "base/utf8.h"
#include "text/words.h"

#include <glib.h>

static const CategoryRow built_in[CATEGORY_BUILT_IN_COUNT] = {
    [CATEGORY_FIGURE] = {"figure", "fig", WORDS_LATER("Figure {1}"), false, true, true, NULL},
    [CATEGORY_TABLE] = {"table", "tbl", WORDS_LATER("Table {1}"), false, true, true, NULL},
    [CATEGORY_CLAIM] = {"claim", NULL, WORDS_LATER("Claim {1}"), false, true, false, NULL},
    [CATEGORY_CHAPTER] = {"chapter", NULL, WORDS_LATER("Chapter {1}"), false, true, false, NULL},
    [CATEGORY_SECTION] = {"section", "sec", WORDS_LATER("Section {1}"), false, true, true, NULL},
    [CATEGORY_EQUATION] = {"equation", "eq", WORDS_LATER("Equation {1}"), false, true, false, NULL},
    [CATEGORY_EXERCISE] = {"exercise", "exr", WORDS_LATER("Exercise {1}"), true, true, true, NULL},
    [CATEGORY_PROBLEM] = {"problem", "prb", WORDS_LATER("Problem {1}"), true, true, false, NULL},
    [CATEGORY_OBSERVATION] = {"observation", "obs", WORDS_LATER("Observation {1}"), true, true,
                              true, NULL},
    [CATEGORY_DEFINITION] = {"definition", "def", WORDS_LATER("Definition {1}"), true, true, true,
                             NULL},
    [CATEGORY_EXAMPLE] = {"example", "exm", WORDS_LATER("Example {1}"), true, true, true, NULL},
    [CATEGORY_THEOREM] = {"theorem", "thm", WORDS_LATER("Theorem {1}"), true, true, true, NULL},
    [CATEGORY_LEMMA] = {"lemma", "lem", WORDS_LATER("Lemma {1}"), true, true, true, NULL},
    [CATEGORY_COROLLARY] = {"corollary", "cor", WORDS_LATER("Corollary {1}"), true, true, false,
                            NULL},
    [CATEGORY_PROPOSITION] = {"proposition", "prp", WORDS_LATER("Proposition {1}"), true, true,
                              false, NULL},
    [CATEGORY_CONJECTURE] = {"conjecture", "cnj", WORDS_LATER("Conjecture {1}"), true, true, true,
                             NULL},
    [CATEGORY_REMARK] = {"remark", "rem", WORDS_LATER("Remark {1}"), true, true, false, NULL},
    [CATEGORY_PROOF] = {"proof", NULL, WORDS_LATER("Proof"), true, false, false, NULL},
    [CATEGORY_HINT] = {"hint", NULL, WORDS_LATER("Hint"), true, false, false, NULL},
    [CATEGORY_SOLUTION] = {"solution", NULL, WORDS_LATER("Solution"), true, false, false, NULL},
    [CATEGORY_BOX] = {"box", NULL, NULL, false, false, false, NULL},
    [CATEGORY_COLUMNS] = {"columns", NULL, NULL, true, false, false, NULL},
    [CATEGORY_COLUMN] = {"column", NULL, NULL, true, false, false, NULL},
    [CATEGORY_DIVISION] = {"division", NULL, NULL, false, false, false, NULL},
    [CATEGORY_PART] = {"part", NULL, NULL, false, false, false, NULL},
};

Categories categories_built_in(Arena *arena) {
    return (Categories){arena_copy(arena, built_in, COUNT_OF(built_in), sizeof *built_in),
                        COUNT_OF(built_in), COUNT_OF(built_in)};
}

Category categories_find(const Categories *categories, Span name) {
    for (size_t i = categories->count; i-- > 0;) {
        if (span_equals_ignoring_case(name, categories->items[i].name)) {
            return (Category)i;
        }
    }
    return CATEGORY_NONE;
}

Category categories_of_id(const Categories *categories, Span id) {
    for (Category category = 0; category < categories->count; category++) {
        const char *prefix = categories->items[category].prefix;
        const size_t length = prefix ? strlen(prefix) : id.length;
        if (id.length > length + 1 && strchr("-:", id.text[length]) &&
            span_equals_ignoring_case(span_slice(id, 0, length), prefix)) {
            return category;
        }
    }
    return CATEGORY_NONE;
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

bool starts_unspaced_script(const char *text) {
    const gunichar character = g_utf8_get_char(text);
    return g_unichar_iswide(character) || g_unichar_get_script(character) == G_UNICODE_SCRIPT_THAI;
}
