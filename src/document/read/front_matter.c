// Reads the YAML at the top of a document, as a stream of events so that depth costs no stack.
#include "base/limits.h"
#include "document/read/inlines.h"
#include "document/read/reader.h"

#include <glib.h>
#include <string.h>
#include <yaml.h>

typedef struct {
    Reader *reader;
    Document *document;
    Span text;
    yaml_parser_t parser;
    yaml_event_t event;
    size_t depth;
    bool failed;
    yaml_mark_t last_mark; // and its offset, so that marks along one line are found in turn
    size_t last_offset;
} Yaml;

static bool advance(Yaml *yaml) {
    yaml_event_delete(&yaml->event);
    yaml->failed = yaml->failed || !yaml_parser_parse(&yaml->parser, &yaml->event);
    yaml_event_type_t type = yaml->event.type;
    yaml->depth += type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
    yaml->depth -= type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
    yaml->failed = yaml->failed || yaml->depth > LIMIT_NESTING;
    return !yaml->failed && type != YAML_NO_EVENT;
}

// The text from a mark on. Marks count characters, from the line after the opening dashes.
static Span text_from_mark(Yaml *yaml, yaml_mark_t mark) {
    const Source *source = yaml->document->source;
    if (!yaml->last_offset || mark.line != yaml->last_mark.line ||
        mark.column < yaml->last_mark.column) {
        yaml->last_mark = (yaml_mark_t){.line = mark.line};
        yaml->last_offset = source_line(source, MIN(mark.line + 2, source->line_count)).offset;
    }
    const char *at = source->text + yaml->last_offset;
    for (; yaml->last_mark.column < mark.column && *at; yaml->last_mark.column++) {
        at = g_utf8_next_char(at);
    }
    yaml->last_offset = (size_t)(at - source->text);
    return span_slice(yaml->text, yaml->last_offset - yaml->text.offset, yaml->text.length);
}

static Span event_span(Yaml *yaml) {
    Span start = text_from_mark(yaml, yaml->event.start_mark);
    Span end = text_from_mark(yaml, yaml->event.end_mark);
    return span_slice(start, 0, MAX(end.offset, start.offset) - start.offset);
}

// A scalar's value: a part of the source if it is written there as it is, or else a copy.
static Span scalar_span(Yaml *yaml) {
    const char *value = (const char *)yaml->event.data.scalar.value;
    Span written = event_span(yaml);
    size_t length = strlen(value);
    const char *found = memmem(written.text, written.length, value, length);
    if (found) {
        size_t start = (size_t)(found - written.text);
        return span_trim(span_slice(written, start, start + length));
    }
    Arena *arena = yaml->document->arena;
    const char *copy = g_strdelimit(arena_string(arena, value), "\r\n", ' ');
    if (length > written.length) {
        return span_trim(source_span(source_from_text(arena, written.source->path, copy)));
    }
    return span_trim((Span){copy, length, written.source, written.offset});
}

// Moves to the last event of the value that the current event starts.
static void skip_value(Yaml *yaml) {
    yaml_event_type_t type = yaml->event.type;
    if (type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT) {
        for (size_t depth = yaml->depth; yaml->depth >= depth && advance(yaml);) {
        }
    }
}

static Span read_text(Yaml *yaml, const char *key) {
    if (yaml->event.type == YAML_SCALAR_EVENT) {
        Span value = scalar_span(yaml);
        return value.length > 0 ? value : (Span){0};
    }
    Diagnostics *diagnostics = yaml->document->diagnostics;
    diagnostics_error(diagnostics, event_span(yaml), "'%s' takes text", key);
    diagnostics_hint(diagnostics, "put it in single quotes");
    skip_value(yaml);
    return (Span){0};
}

// Moves to the value of the next key in a mapping; false at its end.
static bool next_key(Yaml *yaml, Span *key) {
    if (!advance(yaml) || yaml->event.type == YAML_MAPPING_END_EVENT) {
        return false;
    }
    *key = yaml->event.type == YAML_SCALAR_EVENT ? scalar_span(yaml) : event_span(yaml);
    skip_value(yaml);
    return advance(yaml);
}

static void read_author(Yaml *yaml) {
    Document *document = yaml->document;
    Span name = {0};
    if (yaml->event.type == YAML_MAPPING_START_EVENT) {
        for (Span key; next_key(yaml, &key); skip_value(yaml)) {
            if (span_equals(key, "name") && yaml->event.type == YAML_SCALAR_EVENT) {
                name = read_text(yaml, "name");
            }
        }
    } else {
        name = read_text(yaml, "author");
    }
    if (name.text) {
        Node *author = inlines_read_phrase(yaml->reader, name);
        ARENA_PUSH(document->arena, &document->front.authors, author);
    }
}

static NamedFile read_file(Yaml *yaml, const char *key) {
    const Document *document = yaml->document;
    const Span name = read_text(yaml, key);
    return (NamedFile){
        name,
        name.text ? inputs_read(document->inputs, span_string(document->arena, name), name) : NULL};
}

static void read_stylesheet(Yaml *yaml) {
    const NamedFile file = read_file(yaml, "css");
    if (file.source) {
        ARENA_PUSH(yaml->document->arena, &yaml->document->front.stylesheets, file);
    }
}

static void read_one_or_many(Yaml *yaml, void (*read_one)(Yaml *)) {
    if (yaml->event.type != YAML_SEQUENCE_START_EVENT) {
        read_one(yaml);
        return;
    }
    while (advance(yaml) && yaml->event.type != YAML_SEQUENCE_END_EVENT) {
        read_one(yaml);
    }
}

static void read_macros(Yaml *yaml) {
    Document *document = yaml->document;
    if (yaml->event.type != YAML_MAPPING_START_EVENT) {
        if (yaml->event.type != YAML_SCALAR_EVENT || yaml->event.data.scalar.length > 0) {
            diagnostics_error(document->diagnostics, event_span(yaml),
                              "'macros' takes a map, with lines such as '\\p': '\\mathcal{P}'");
        }
        skip_value(yaml);
        return;
    }
    for (Span key; next_key(yaml, &key);) {
        Span body = read_text(yaml, "macros");
        const char *name =
            arena_printf(document->arena, "%s%.*s", span_starts_with(key, "\\") ? "" : "\\",
                         (int)key.length, key.text);
        Macro macro = {.name = name, .body = body.text ? span_string(document->arena, body) : ""};
        ARENA_PUSH(document->arena, &yaml->document->front.macros, macro);
    }
}

static void read_language(Yaml *yaml) {
    Document *document = yaml->document;
    Span tag = read_text(yaml, "lang");
    if (!tag.text) {
        return;
    }
    const char *lang = span_string(document->arena, tag);
    yaml->document->front.lang = lang;
    document->words.language = language_load(document->arena, lang);
    if (!document->words.language) {
        diagnostics_warning(document->diagnostics, tag,
                            "there is no translation for '%s', so sprig's own words are English",
                            lang);
        diagnostics_hint(document->diagnostics, "the languages are %s",
                         language_list(document->arena));
    }
}

static bool read_switch(Yaml *yaml, const char *key) {
    static const char *const spellings[] = {"false", "true", "no", "yes", "off", "on"};
    Span value = read_text(yaml, key);
    for (size_t i = 0; value.text && i < COUNT_OF(spellings); i++) {
        if (span_equals_ignoring_case(value, spellings[i])) {
            return i % 2 == 1;
        }
    }
    return value.text &&
           diagnostics_error(yaml->document->diagnostics, value, "'%s' takes true or false", key);
}

static void read_value(Yaml *yaml, Span key) {
    Document *document = yaml->document;
    FrontMatter *front = &document->front;
    if (span_equals_ignoring_case(key, "title")) {
        front->title = inlines_read_phrase(yaml->reader, read_text(yaml, "title"));
    } else if (span_equals_ignoring_case(key, "subtitle")) {
        front->subtitle = inlines_read_phrase(yaml->reader, read_text(yaml, "subtitle"));
    } else if (span_equals_ignoring_case(key, "date")) {
        front->date = inlines_read_phrase(yaml->reader, read_text(yaml, "date"));
    } else if (span_equals_ignoring_case(key, "author")) {
        read_one_or_many(yaml, read_author);
    } else if (span_equals_ignoring_case(key, "css")) {
        read_one_or_many(yaml, read_stylesheet);
    } else if (span_equals_ignoring_case(key, "template")) {
        front->template = read_file(yaml, "template");
    } else if (span_equals_ignoring_case(key, "toc")) {
        front->wants_contents = read_switch(yaml, "toc");
    } else if (span_equals_ignoring_case(key, "lang")) {
        read_language(yaml);
    } else if (span_equals_ignoring_case(key, "macros")) {
        read_macros(yaml);
    } else {
        skip_value(yaml);
    }
}

static void report_failure(Yaml *yaml) {
    Diagnostics *diagnostics = yaml->document->diagnostics;
    if (!yaml->parser.problem) {
        diagnostics_error(diagnostics, event_span(yaml), "this is nested more than %s levels deep",
                          WITH_COMMAS(LIMIT_NESTING));
        return;
    }
    Span place = yaml->parser.error == YAML_READER_ERROR
                     ? span_slice(yaml->text, yaml->parser.problem_offset, yaml->text.length)
                     : text_from_mark(yaml, yaml->parser.problem_mark);
    diagnostics_error(diagnostics, span_slice(place, 0, 0),
                      "the front matter is not valid YAML: %s", yaml->parser.problem);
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

static void read_mapping(Reader *reader, Span text) {
    Yaml yaml = {.reader = reader, .document = reader->document, .text = text};
    if (!yaml_parser_initialize(&yaml.parser)) {
        memory_exhausted();
    }
    char *copy = with_plain_spaces(text);
    yaml_parser_set_input_string(&yaml.parser, (const unsigned char *)copy, text.length);
    while (advance(&yaml) && yaml.event.type != YAML_MAPPING_START_EVENT) {
    }
    for (Span key; next_key(&yaml, &key);) {
        read_value(&yaml, key);
    }
    if (yaml.failed) {
        report_failure(&yaml);
    }
    yaml_event_delete(&yaml.event);
    yaml_parser_delete(&yaml.parser);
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

void front_matter_read(Reader *reader) {
    Document *document = reader->document;
    const Source *source = document->source;
    if (source->line_count < 3 || !is_delimiter(source_line(source, 1), "---") ||
        !starts_with_key(source_line(source, 2))) {
        return;
    }
    for (size_t number = 3; number <= source->line_count; number++) {
        Span line = source_line(source, number);
        if (is_delimiter(line, "---") || is_delimiter(line, "...")) {
            document->front.length = MIN(span_end(line) + 1, source->length);
            read_mapping(reader, span_slice(source_span(source), source_line(source, 2).offset,
                                            line.offset));
            return;
        }
    }
    diagnostics_warning(document->diagnostics, source_line(source, 1),
                        "this looks like front matter, but no '---' closes it");
}
