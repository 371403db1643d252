#include "document/read/marker.h"

#include "base/suggestion.h"

#include <glib.h>
#include <string.h>

enum { LARGEST_NUMBER = 999999999, TALLEST_SPACE_MILLIMETRES = 250 };

static Span skip_run(Span text, char character) {
    size_t count = 0;
    while (count < text.length && text.text[count] == character) {
        count++;
    }
    return span_slice(text, count, text.length);
}

MarkerKind marker_kind(Span line) {
    line = span_trim(line);
    if (!span_starts_with(line, ":::")) {
        return MARKER_NONE;
    }
    Span rest = span_trim(skip_run(line, ':'));
    if (rest.length == 0) {
        return MARKER_CLOSING;
    }
    return g_ascii_isalpha(rest.text[0]) || strchr("{.#", rest.text[0]) ? MARKER_OPENING
                                                                        : MARKER_NONE;
}

bool marker_mentions_solution(Span line) {
    if (marker_kind(line) != MARKER_OPENING) {
        return false;
    }
    const char *name = categories[CATEGORY_SOLUTION].name;
    for (size_t at = 0; at < line.length; at++) {
        if (span_equals_ignoring_case(span_slice(line, at, at + strlen(name)), name)) {
            return true;
        }
    }
    return false;
}

bool marker_is_stray_solution(Span text, bool starts_line) {
    Span rest = skip_run(text, ':');
    if (text.length - rest.length < (starts_line ? 2 : 3)) {
        return false;
    }
    size_t word = 0;
    while (word < rest.length && !g_ascii_isalnum(rest.text[word]) &&
           !strchr(":`\n", rest.text[word])) {
        word++;
    }
    const char *name = categories[CATEGORY_SOLUTION].name;
    return span_equals_ignoring_case(span_slice(rest, word, word + strlen(name)), name);
}

// Takes a word from the front of `rest`, which is left without any leading space.
static Span take_word(Span *rest, const char *separators) {
    size_t length = 0;
    while (length < rest->length && !strchr(separators, rest->text[length]) &&
           !span_starts_with(span_slice(*rest, length, rest->length), "\u00A0")) {
        length++;
    }
    Span word = span_slice(*rest, 0, length);
    *rest = span_trim(span_slice(*rest, length, rest->length));
    return word;
}

static Span take_value(Diagnostics *diagnostics, Span *rest) {
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"„", "“"}};
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        if (!span_starts_with(*rest, quotes[i][0])) {
            continue;
        }
        Span inside = span_slice(*rest, strlen(quotes[i][0]), rest->length);
        const char *end = memmem(inside.text, inside.length, quotes[i][1], strlen(quotes[i][1]));
        if (!end) {
            diagnostics_error(diagnostics, *rest, "this quotation is not closed");
        }
        size_t length = end ? (size_t)(end - inside.text) : inside.length;
        *rest = span_trim(span_slice(inside, length + strlen(quotes[i][1]), inside.length));
        return span_slice(inside, 0, length);
    }
    return take_word(rest, " \t,}");
}

static void read_number(Diagnostics *diagnostics, Span value, Environment *environment) {
    char *text = g_strndup(value.text, value.length);
    guint64 number = 0;
    environment->restarts = g_ascii_string_to_unsigned(text, 10, 0, LARGEST_NUMBER, &number, NULL);
    environment->number = (uint32_t)number;
    g_free(text);
    if (!environment->restarts) {
        diagnostics_error(diagnostics, value, "'number' takes a whole number from 0 to %d",
                          LARGEST_NUMBER);
    }
}

static void read_space(Diagnostics *diagnostics, Span value, Environment *environment) {
    static const struct {
        const char *name;
        double millimetres;
    } units[] = {{"cm", 10}, {"mm", 1}, {"in", 25.4}, {"pt", 0.353}, {"px", 0.265}, {"em", 3.9}};
    char *text = g_strndup(value.text, value.length);
    char *unit = NULL;
    double amount = g_ascii_strtod(text, &unit);
    bool is_decimal = unit == text + strspn(text, "0123456789.");
    for (size_t i = 0; is_decimal && i < COUNT_OF(units); i++) {
        if (g_ascii_strcasecmp(unit, units[i].name) == 0) {
            environment->space.length = value;
            environment->space.millimetres = amount * units[i].millimetres;
        }
    }
    is_decimal = is_decimal && unit > text;
    g_free(text);
    if (!is_decimal || !environment->space.length.text ||
        environment->space.millimetres > TALLEST_SPACE_MILLIMETRES) {
        diagnostics_error(diagnostics, value, "'space' takes a length of up to 25cm, such as 4cm");
        *environment = (Environment){.category = environment->category};
    }
}

static void read_attribute(Diagnostics *diagnostics, Span key, Span value, Environment *environment,
                           Span *name) {
    if (span_equals_ignoring_case(key, "name")) {
        *name = value;
    } else if (span_equals_ignoring_case(key, "number")) {
        read_number(diagnostics, value, environment);
    } else if (span_equals_ignoring_case(key, "space")) {
        read_space(diagnostics, value, environment);
    } else {
        diagnostics_error(diagnostics, key, "unknown attribute '%.*s'", (int)key.length, key.text);
        Suggestion suggestion = suggestion_for(key.text, key.length);
        suggestion_offer(&suggestion, "name");
        suggestion_offer(&suggestion, "number");
        suggestion_offer(&suggestion, "space");
        if (!suggestion_hint(&suggestion, diagnostics)) {
            diagnostics_hint(diagnostics, "the attributes are name, number and space");
        }
    }
}

static void read_category(Diagnostics *diagnostics, Span word, Environment *environment) {
    if (environment->category != CATEGORY_COUNT) {
        diagnostics_error(diagnostics, word, "unexpected '%.*s' after the environment's name",
                          (int)word.length, word.text);
        diagnostics_hint(diagnostics, "start the text on the next line, or write name=\"…\"");
        return;
    }
    Suggestion suggestion = suggestion_for(word.text, word.length);
    for (Category category = CATEGORY_EXERCISE; category < CATEGORY_COUNT; category++) {
        if (span_equals_ignoring_case(word, categories[category].name)) {
            environment->category = category;
            return;
        }
        suggestion_offer(&suggestion, categories[category].name);
    }
    diagnostics_error(diagnostics, word, "unknown environment '%.*s'", (int)word.length, word.text);
    if (!suggestion_hint(&suggestion, diagnostics)) {
        diagnostics_note(diagnostics, "the environments are exercise, observation, definition, "
                                      "example, theorem, lemma, conjecture, proof, hint, solution");
    }
}

static void read_id(Diagnostics *diagnostics, Span word, Environment *environment) {
    Span id = span_slice(word, 1, word.length);
    if (environment->label.id_span.text) {
        diagnostics_error(diagnostics, word, "this environment already has an id");
    } else if (id.length == 0 || id_length(id) != id.length) {
        diagnostics_error(diagnostics, word,
                          "an id is letters and digits, with '-', '_' or '.' between them");
    } else {
        environment->label.id_span = id;
    }
}

static void read_parts(Diagnostics *diagnostics, Span rest, Environment *environment, Span *name) {
    size_t errors = diagnostics->error_count;
    while (rest.length > 0 && diagnostics->error_count == errors) {
        Span word = take_word(&rest, " \t{}=,:");
        if (word.length == 0) {
            rest = span_trim(span_slice(rest, 1, rest.length));
        } else if (span_starts_with(rest, "=")) {
            rest = span_trim(span_slice(rest, 1, rest.length));
            read_attribute(diagnostics, word, take_value(diagnostics, &rest), environment, name);
        } else if (word.text[0] == '#') {
            read_id(diagnostics, word, environment);
        } else {
            read_category(diagnostics, skip_run(word, '.'), environment);
        }
    }
}

static void check_marker(Diagnostics *diagnostics, Span line, const Environment *environment) {
    Category id_category = category_of_id(environment->label.id_span);
    if (environment->category == CATEGORY_COUNT || environment->category < CATEGORY_EXERCISE) {
        diagnostics_error(diagnostics, line, "this does not say which environment it opens");
        diagnostics_hint(diagnostics, "write, for example, ::: exercise or ::: {#exr-name}");
    } else if (id_category != CATEGORY_COUNT && id_category != environment->category) {
        diagnostics_error(diagnostics, environment->label.id_span,
                          "the prefix '%s' is for '%s', not '%s'", categories[id_category].prefix,
                          categories[id_category].name, categories[environment->category].name);
    } else if (environment->restarts && environment->category >= CATEGORY_PROOF) {
        diagnostics_error(diagnostics, line, "a %s has no number",
                          categories[environment->category].name);
    } else if (environment->space.length.text && environment->category != CATEGORY_SOLUTION) {
        diagnostics_error(diagnostics, environment->space.length, "only a solution takes 'space'");
    }
}

Environment marker_parse(Diagnostics *diagnostics, Span line, Span *name) {
    size_t errors = diagnostics->error_count;
    Environment environment = {.category = CATEGORY_COUNT};
    line = span_trim(line);
    read_parts(diagnostics, line, &environment, name);
    if (environment.category == CATEGORY_COUNT) {
        environment.category = category_of_id(environment.label.id_span);
    }
    if (diagnostics->error_count == errors) {
        check_marker(diagnostics, line, &environment);
    }
    if (environment.category == CATEGORY_COUNT || environment.category < CATEGORY_EXERCISE) {
        environment.category = CATEGORY_EXERCISE;
    }
    return environment;
}

static Span trim_fence_marks(Span text) {
    text = span_trim(text);
    while (text.length > 0 && strchr("{}.,", text.text[0])) {
        text = span_trim(span_slice(text, 1, text.length));
    }
    while (text.length > 0 && text.text[text.length - 1] == '}') {
        text = span_trim(span_slice(text, 0, text.length - 1));
    }
    return text;
}

bool fence_is_sprig(Span line, Span *kind) {
    line = span_trim(line);
    if (!span_starts_with(line, "```") && !span_starts_with(line, "~~~")) {
        return false;
    }
    Span rest = trim_fence_marks(skip_run(line, line.text[0]));
    if (!span_equals_ignoring_case(take_word(&rest, " \t},"), "sprig")) {
        return false;
    }
    rest = trim_fence_marks(rest);
    *kind = span_slice(rest, span_starts_with(rest, "kind=") ? strlen("kind=") : 0, rest.length);
    return true;
}

Span heading_split_id(Span *text, Span *id) {
    const char *brace = memrchr(text->text, '{', text->length);
    size_t start = brace ? (size_t)(brace - text->text) : 0;
    if (!brace || text->text[text->length - 1] != '}') {
        return (Span){0};
    }
    Span inside = span_trim(span_slice(*text, start + 1, text->length - 1));
    *id = span_slice(inside, 1, inside.length);
    if (!span_starts_with(inside, "#") || category_of_id(*id) != CATEGORY_SECTION) {
        return (Span){0};
    }
    Span whole = *text;
    while (start > 0 && strchr(" \t", whole.text[start - 1])) {
        start--;
    }
    *text = span_slice(whole, 0, start);
    return span_slice(whole, start, whole.length);
}
