#include "base/suggestion.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_WORD = 40 };

static bool same_letter(char first, char second) {
    return g_ascii_tolower(first) == g_ascii_tolower(second);
}

// Insertions, deletions, changes and swaps of neighbours, ignoring case.
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {0};
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t changed = cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            cost[i][j] = MIN(changed, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a_length][b_length];
}

Suggestion suggestion_for(const char *typed, size_t length) {
    return (Suggestion){.typed = typed, .length = length};
}

void suggestion_offer(Suggestion *suggestion, const char *known) {
    const size_t length = strlen(known);
    if (length > LONGEST_WORD || suggestion->length > LONGEST_WORD) {
        return;
    }
    const size_t distance = edit_distance(suggestion->typed, suggestion->length, known, length);
    const size_t allowed = (MAX(length, suggestion->length) + 1) / 3;
    if (distance <= allowed && (!suggestion->best || distance < suggestion->best_distance)) {
        suggestion->best = known;
        suggestion->best_distance = distance;
    }
}

bool suggestion_hint(const Suggestion *suggestion, Diagnostics *diagnostics) {
    if (suggestion->best) {
        diagnostics_hint(diagnostics, "did you mean '%s'?", suggestion->best);
    }
    return suggestion->best != NULL;
}
