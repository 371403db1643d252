// Finds the YAML at the top of a document. Dashes also draw rules and underline headings, so front
// matter has to start with `key:`.
#include "document/read/front_keys.h"

#include <glib.h>

static bool starts_with_word_key(Span text) {
    return g_regex_match_simple("(?:[ \\t]*+(?:#.*+)?+\\n)*+[ \\t]*+[\"']?[\\w.-]++[\"']? *:\\s",
                                text.text, 0, G_REGEX_MATCH_ANCHORED);
}

// Such as `last changed:`, which could as well start a sentence.
static bool starts_with_other_key(Span text) {
    return g_regex_match_simple("(?:#.*+\\n)*+(?:<<|[\"']?\\w[\\w ./()-]*+[\"']? *):\\s", text.text,
                                0, G_REGEX_MATCH_ANCHORED);
}

static bool is_delimiter(Span line, const char *delimiter) {
    return span_starts_with(line, delimiter) && span_equals(span_trim(line), delimiter);
}

// Absent if there is none.
static Span closing_line(const Source *source) {
    for (size_t number = 3; number <= source->line_count; number++) {
        const Span line = source_line(source, number);
        if (is_delimiter(line, "---") || is_delimiter(line, "...")) {
            return line;
        }
    }
    return (Span){0};
}

static bool is_yaml_with_known_key(YamlReader yaml, Span text) {
    Diagnostics unheard = {0};
    yaml.diagnostics = &unheard;
    const YamlValue *map = yaml_tree_read(&yaml, text);
    const bool is_map = unheard.error_count == 0 && map->kind == YAML_MAP;
    diagnostics_finish(&unheard);
    for (size_t i = 0; is_map && i < map->entries.count; i++) {
        if (front_key_is_known(map->entries.items[i].key->text)) {
            return true;
        }
    }
    return false;
}

// NULL if the document has none.
static const YamlValue *read_yaml(Document *document, YamlReader yaml) {
    const Source *source = document->source;
    if (source->line_count < 3 || !is_delimiter(source_line(source, 1), "---")) {
        return NULL;
    }
    const Span first = source_line(source, 2);
    const bool is_certain = starts_with_word_key(first);
    if (!is_certain && !starts_with_other_key(first)) {
        return NULL;
    }
    const Span closing = closing_line(source);
    if (!closing.text) {
        diagnostics_warning(document->diagnostics, source_line(source, 1),
                            "this looks like front matter, but no '---' closes it");
        return NULL;
    }
    const Span text = span_slice(source_span(source), first.offset, closing.offset);
    if (!is_certain && !is_yaml_with_known_key(yaml, text)) {
        diagnostics_warning(document->diagnostics, first,
                            "this could be front matter, but it is shown as text");
        diagnostics_hint(document->diagnostics,
                         "start front matter with a key such as 'title', or draw a rule with ***");
        return NULL;
    }
    document->front.length = MIN(span_end(closing) + 1, source->length);
    yaml.aliases = &document->front.aliases;
    return yaml_tree_read(&yaml, text);
}

void front_matter_read(Reader *reader) {
    Document *document = reader->document;
    const YamlReader yaml = {document->arena, document->diagnostics, document->budget,
                             .subject = "the front matter"};
    front_keys_read(reader, &yaml, read_yaml(document, yaml));
}
