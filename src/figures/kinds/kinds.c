#include "figures/kinds/kinds.h"

#include <string.h>

extern const FigureKind moves_kind, sum_kind, gallery_kind, outcomes_kind, compare_kind, young_kind,
    options_kind, tree_kind, temperatures_kind, thermograph_kind, table_kind, grid_kind,
    sequence_kind, zones_kind, plot_kind, play_kind, claim_kind, line_kind, simplify_kind,
    order_kind, numbers_kind, nimsum_kind, diagram_kind, game_kind;

static const FigureKind let_kind = {
    .name = "let",
    .role = BLOCK_DEFINITIONS,
    .summary = "names and rulesets for the rest of the document",
    .items = "definitions",
    .example = "let G = {6|0}\n"
               "ruleset halve(n) = {n - k for k in 1..floor(n/2)}\n",
};

// In the order of `sprig help`.
static const FigureKind *const kinds[] = {
    &moves_kind,       &sum_kind,     &gallery_kind, &outcomes_kind, &compare_kind,
    &young_kind,       &options_kind, &tree_kind,    &line_kind,     &nimsum_kind,
    &simplify_kind,    &order_kind,   &numbers_kind, &diagram_kind,  &temperatures_kind,
    &thermograph_kind, &table_kind,   &grid_kind,    &sequence_kind, &zones_kind,
    &plot_kind,        &play_kind,    &game_kind,    &claim_kind,    &let_kind,
};

static const KindOption common_options[] = {
    {"id", OPTION_TEXT, {"NAME"}, "names the figure, for references and for its file"},
    {"caption", OPTION_TEXT, {"TEXT"}, "Markdown under the figure; repeat it to go on"},
    {"number", OPTION_SWITCH, {"yes|no"}, "no leaves a captioned figure unnumbered"},
    {"title", OPTION_TEXT, {"TEXT"}, "drawn above, inside the figure"},
    {"note", OPTION_TEXT, {"TEXT"}, "drawn below, inside the figure"},
    {"alt", OPTION_TEXT, {"TEXT"}, "replaces the computed description"},
    {"for", OPTION_TEXT, {"LOOP"}, "repeats the items for each case, as in n in 1..5"},
    {"scale", OPTION_TEXT, {"NUMBER"}, "enlarges or shrinks the figure"},
    {"theme", OPTION_CHOICE,
     CHOICES({"light", THEME_LIGHT}, {"dark", THEME_DARK}, {"print", THEME_PRINT}),
     "fixes the colours"},
    {"background", OPTION_CHOICE, CHOICES({"paper", false}, {"none", true}),
     "none makes the image transparent"},
    {"notation", OPTION_CHOICES,
     CHOICES({"stacked", WRITE_STACKED}, {"slash", WRITE_SLASH}, {"braces", WRITE_BRACES},
             {"bars", WRITE_BARS}, {"exponents", WRITE_EXPONENTS}, {"full", WRITE_FULL},
             {"sum", WRITE_SUM}),
     "how fractions, nested games and partitions are written"},
};

size_t kind_count(void) {
    return COUNT_OF(kinds);
}

const FigureKind *kind_at(size_t index) {
    return kinds[index];
}

const FigureKind *kind_find(const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(kinds) && length > 0; i++) {
        if (span_equals_ignoring_case((Span){.text = name, .length = length}, kinds[i]->name)) {
            return kinds[i];
        }
    }
    return NULL;
}

const KindOption *kind_common_options(size_t *count) {
    *count = COUNT_OF(common_options);
    return common_options;
}

static const KindOption *find_option(const KindOption *options, size_t count, Span name) {
    for (size_t i = 0; i < count; i++) {
        if (span_equals_ignoring_case(name, options[i].name)) {
            return &options[i];
        }
    }
    return NULL;
}

const KindOption *kind_find_option(const FigureKind *kind, Span name) {
    if (kind && kind->role == BLOCK_DEFINITIONS) {
        return NULL;
    }
    const KindOption *own = kind ? find_option(kind->options, kind->option_count, name) : NULL;
    return own ? own : find_option(common_options, COUNT_OF(common_options), name);
}
