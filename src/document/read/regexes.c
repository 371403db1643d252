#include "document/read/regexes.h"

void regexes_finish(Regexes *regexes) {
    for (size_t i = 0; i < regexes->compiled.count; i++) {
        g_regex_unref(regexes->compiled.items[i]);
    }
    free(regexes->compiled.items);
    key_table_finish(&regexes->patterns);
}

bool regex_match(Regexes *regexes, const char *pattern, Span text, Span groups[MOST_GROUPS]) {
    const uint32_t number = key_table_add(&regexes->patterns, pattern, strlen(pattern), NULL);
    if (number == regexes->compiled.count) {
        VECTOR_PUSH(&regexes->compiled,
                    g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL));
    }
    g_autoptr(GMatchInfo) match = NULL;
    const bool is_found =
        g_regex_match_full(regexes->compiled.items[number], text.text ? text.text : "",
                           (gssize)text.length, 0, 0, &match, NULL);
    for (int i = 0; is_found && groups && i < MOST_GROUPS; i++) {
        int start = -1;
        int end = -1;
        g_match_info_fetch_pos(match, i, &start, &end);
        groups[i] = start < 0 ? (Span){0} : span_slice(text, (size_t)start, (size_t)end);
    }
    return is_found;
}
