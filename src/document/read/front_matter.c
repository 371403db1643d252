// Reads the YAML at the top of a document, as a stream of events so that depth costs no stack.
#include "base/limits.h"
#include "document/passes/passes.h"
#include "document/read/inlines.h"

#include <glib.h>
#include <string.h>
#include <yaml.h>

typedef struct {
    Document *document;
    Span text;
    yaml_parser_t yaml;
    yaml_event_t event;
    size_t depth;
    bool failed;
    yaml_mark_t last_mark; // and its offset, so that marks along one line are found in turn
    size_t last_offset;
} Reader;

static bool advance(Reader *reader) {
    yaml_event_delete(&reader->event);
    reader->failed = reader->failed || !yaml_parser_parse(&reader->yaml, &reader->event);
    yaml_event_type_t type = reader->event.type;
    reader->depth += type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
    reader->depth -= type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
    reader->failed = reader->failed || reader->depth > LIMIT_NESTING;
    return !reader->failed && type != YAML_NO_EVENT;
}

// The text from a mark on. Marks count characters, from the line after the opening dashes.
static Span text_from_mark(Reader *reader, yaml_mark_t mark) {
    const Source *source = reader->document->source;
    if (!reader->last_offset || mark.line != reader->last_mark.line ||
        mark.column < reader->last_mark.column) {
        reader->last_mark = (yaml_mark_t){.line = mark.line};
        reader->last_offset = source_line(source, MIN(mark.line + 2, source->line_count)).offset;
    }
    const char *at = source->text + reader->last_offset;
    for (; reader->last_mark.column < mark.column && *at; reader->last_mark.column++) {
        at = g_utf8_next_char(at);
    }
    reader->last_offset = (size_t)(at - source->text);
    return span_slice(reader->text, reader->last_offset - reader->text.offset, reader->text.length);
}

static Span event_span(Reader *reader) {
    Span start = text_from_mark(reader, reader->event.start_mark);
    Span end = text_from_mark(reader, reader->event.end_mark);
    return span_slice(start, 0, MAX(end.offset, start.offset) - start.offset);
}

// A scalar's value: a part of the source if it is written there as it is, or else a copy.
static Span scalar_span(Reader *reader) {
    const char *value = (const char *)reader->event.data.scalar.value;
    Span written = event_span(reader);
    size_t length = strlen(value);
    const char *found = memmem(written.text, written.length, value, length);
    if (found) {
        size_t start = (size_t)(found - written.text);
        return span_trim(span_slice(written, start, start + length));
    }
    Arena *arena = reader->document->build->arena;
    const char *copy = g_strdelimit(arena_string(arena, value), "\r\n", ' ');
    if (length > written.length) {
        return span_trim(source_span(source_from_text(arena, written.source->path, copy)));
    }
    return span_trim((Span){copy, length, written.source, written.offset});
}

// Moves to the last event of the value that the current event starts.
static void skip_value(Reader *reader) {
    yaml_event_type_t type = reader->event.type;
    if (type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT) {
        for (size_t depth = reader->depth; reader->depth >= depth && advance(reader);) {
        }
    }
}

static Span read_text(Reader *reader, const char *key) {
    if (reader->event.type == YAML_SCALAR_EVENT) {
        Span value = scalar_span(reader);
        return value.length > 0 ? value : (Span){0};
    }
    Diagnostics *diagnostics = reader->document->build->diagnostics;
    diagnostics_error(diagnostics, event_span(reader), "'%s' takes text", key);
    diagnostics_hint(diagnostics, "put it in single quotes");
    skip_value(reader);
    return (Span){0};
}

// Moves to the value of the next key in a mapping; false at its end.
static bool next_key(Reader *reader, Span *key) {
    if (!advance(reader) || reader->event.type == YAML_MAPPING_END_EVENT) {
        return false;
    }
    *key = reader->event.type == YAML_SCALAR_EVENT ? scalar_span(reader) : event_span(reader);
    skip_value(reader);
    return advance(reader);
}

static void read_author(Reader *reader) {
    Document *document = reader->document;
    Span name = {0};
    if (reader->event.type == YAML_MAPPING_START_EVENT) {
        for (Span key; next_key(reader, &key); skip_value(reader)) {
            if (span_equals(key, "name") && reader->event.type == YAML_SCALAR_EVENT) {
                name = read_text(reader, "name");
            }
        }
    } else {
        name = read_text(reader, "author");
    }
    if (name.text) {
        Passage author = inlines_scan_text(document, name);
        ARENA_PUSH(document->build->arena, &document->front.authors, author);
    }
}

static void read_stylesheet(Reader *reader) {
    Span name = read_text(reader, "css");
    if (name.text) {
        ARENA_PUSH(reader->document->build->arena, &reader->document->front.stylesheets, name);
    }
}

static void read_one_or_many(Reader *reader, void (*read_one)(Reader *)) {
    if (reader->event.type != YAML_SEQUENCE_START_EVENT) {
        read_one(reader);
        return;
    }
    while (advance(reader) && reader->event.type != YAML_SEQUENCE_END_EVENT) {
        read_one(reader);
    }
}

static void read_macros(Reader *reader) {
    Build *build = reader->document->build;
    if (reader->event.type != YAML_MAPPING_START_EVENT) {
        if (reader->event.type != YAML_SCALAR_EVENT || reader->event.data.scalar.length > 0) {
            diagnostics_error(build->diagnostics, event_span(reader),
                              "'macros' takes a map, with lines such as '\\p': '\\mathcal{P}'");
        }
        skip_value(reader);
        return;
    }
    for (Span key; next_key(reader, &key);) {
        Span body = read_text(reader, "macros");
        const char *name =
            arena_printf(build->arena, "%s%.*s", span_starts_with(key, "\\") ? "" : "\\",
                         (int)key.length, key.text);
        Macro macro = {name, body.text ? span_string(build->arena, body) : ""};
        ARENA_PUSH(build->arena, &reader->document->front.macros, macro);
    }
}

static void read_language(Reader *reader) {
    Build *build = reader->document->build;
    Span tag = read_text(reader, "lang");
    if (!tag.text) {
        return;
    }
    const char *lang = span_string(build->arena, tag);
    reader->document->front.lang = lang;
    build->words.language = language_load(build->arena, lang);
    if (!build->words.language) {
        diagnostics_warning(build->diagnostics, tag,
                            "there is no translation for '%s', so sprig's own words are English",
                            lang);
        diagnostics_hint(build->diagnostics, "the languages are %s", language_list(build->arena));
    }
}

static bool read_switch(Reader *reader, const char *key) {
    static const char *const spellings[] = {"false", "true", "no", "yes", "off", "on"};
    Span value = read_text(reader, key);
    for (size_t i = 0; value.text && i < COUNT_OF(spellings); i++) {
        if (span_equals_ignoring_case(value, spellings[i])) {
            return i % 2 == 1;
        }
    }
    return value.text && diagnostics_error(reader->document->build->diagnostics, value,
                                           "'%s' takes true or false", key);
}

static void read_value(Reader *reader, Span key) {
    Document *document = reader->document;
    FrontMatter *front = &document->front;
    if (span_equals_ignoring_case(key, "title")) {
        front->title = inlines_scan_text(document, read_text(reader, "title"));
    } else if (span_equals_ignoring_case(key, "subtitle")) {
        front->subtitle = inlines_scan_text(document, read_text(reader, "subtitle"));
    } else if (span_equals_ignoring_case(key, "date")) {
        front->date = inlines_scan_text(document, read_text(reader, "date"));
    } else if (span_equals_ignoring_case(key, "author")) {
        read_one_or_many(reader, read_author);
    } else if (span_equals_ignoring_case(key, "css")) {
        read_one_or_many(reader, read_stylesheet);
    } else if (span_equals_ignoring_case(key, "template")) {
        front->template = read_text(reader, "template");
    } else if (span_equals_ignoring_case(key, "toc")) {
        front->wants_contents = read_switch(reader, "toc");
    } else if (span_equals_ignoring_case(key, "lang")) {
        read_language(reader);
    } else if (span_equals_ignoring_case(key, "macros")) {
        read_macros(reader);
    } else {
        skip_value(reader);
    }
}

static void report_failure(Reader *reader) {
    Diagnostics *diagnostics = reader->document->build->diagnostics;
    if (!reader->yaml.problem) {
        diagnostics_error(diagnostics, event_span(reader),
                          "this is nested more than 1,000 levels deep");
        return;
    }
    Span place = reader->yaml.error == YAML_READER_ERROR
                     ? span_slice(reader->text, reader->yaml.problem_offset, reader->text.length)
                     : text_from_mark(reader, reader->yaml.problem_mark);
    diagnostics_error(diagnostics, span_slice(place, 0, 0),
                      "the front matter is not valid YAML: %s", reader->yaml.problem);
    diagnostics_hint(diagnostics, "text with ':' or '\\' in it needs single quotes");
}

// YAML forbids tabs in indentation, but editors put them there.
static char *with_plain_spaces(Span text) {
    char *copy = g_strndup(text.text, text.length);
    bool in_indentation = true;
    for (char *c = copy; *c; c++) {
        *c = (char)(in_indentation && *c == '\t' ? ' ' : *c);
        in_indentation = *c == '\n' || (in_indentation && *c == ' ');
    }
    return copy;
}

static void read_mapping(Document *document, Span text) {
    Reader reader = {.document = document, .text = text};
    if (!yaml_parser_initialize(&reader.yaml)) {
        memory_exhausted();
    }
    char *copy = with_plain_spaces(text);
    yaml_parser_set_input_string(&reader.yaml, (const unsigned char *)copy, text.length);
    while (advance(&reader) && reader.event.type != YAML_MAPPING_START_EVENT) {
    }
    for (Span key; next_key(&reader, &key);) {
        read_value(&reader, key);
    }
    if (reader.failed) {
        report_failure(&reader);
    }
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.yaml);
    g_free(copy);
}

// Dashes also draw rules and underline headings, so front matter has to start with `key:`.
static bool starts_with_key(Span text) {
    return g_regex_match_simple("(?:[ \\t]*+(?:#.*+)?+\\n)*+[ \\t]*+[\"']?[\\w.-]++[\"']? *:\\s",
                                text.text, 0, G_REGEX_MATCH_ANCHORED);
}

static bool is_delimiter(Span line, const char *delimiter) {
    return span_starts_with(line, delimiter) && span_equals(span_trim(line), delimiter);
}

void front_matter_parse(Document *document) {
    const Source *source = document->source;
    if (source->line_count < 3 || !is_delimiter(source_line(source, 1), "---") ||
        !starts_with_key(source_line(source, 2))) {
        return;
    }
    for (size_t number = 3; number <= source->line_count; number++) {
        Span line = source_line(source, number);
        if (is_delimiter(line, "---") || is_delimiter(line, "...")) {
            document->front.length = MIN(span_end(line) + 1, source->length);
            read_mapping(document, span_slice(source_span(source), source_line(source, 2).offset,
                                              line.offset));
            return;
        }
    }
    diagnostics_warning(document->build->diagnostics, source_line(source, 1),
                        "this looks like front matter, but no '---' closes it");
}
