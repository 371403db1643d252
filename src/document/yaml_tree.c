// Built from libyaml's events. Its own loader has no limit on depth, refuses an unknown alias even
// under a key that nobody reads, and allows a value to contain itself.
#include "document/yaml_tree.h"

#include "base/limits.h"

#include <glib.h>
#include <yaml.h>

// What all the aliases together may stand for. A few lines of them can stand for terabytes.
enum { LIMIT_ALIASED_BYTES = MEBIBYTE };

static const YamlValue nothing = {.kind = YAML_NULL, .text = ""};

typedef struct Built Built;
struct Built {
    YamlValue value;
    Built *parent;
    const char *anchor;
    size_t aliased_before; // the parser's count when it started
    size_t size;           // in bytes, with its aliases written out
    bool is_flow;
    // While it is an open map.
    const YamlValue *key;
    size_t key_start;
};

typedef struct {
    const YamlReader *reader;
    Span text;
    Built *open;
    size_t depth;
    const YamlValue *root;
    KeyTable anchor_names;
    VECTOR(Built *) anchored;
    size_t aliased_bytes;
    bool has_too_many_aliases;
    size_t last_index; // of the latest mark, and its position, since marks count characters
    size_t last_position;
} Parser;

static size_t position_of(Parser *parser, yaml_mark_t mark) {
    const char *text = parser->text.text;
    const char *at = text + parser->last_position;
    for (; parser->last_index < mark.index && at < text + parser->text.length;
         parser->last_index++) {
        at = g_utf8_next_char(at);
    }
    for (; parser->last_index > mark.index; parser->last_index--) {
        at = g_utf8_prev_char(at);
    }
    return parser->last_position = (size_t)(at - text);
}

static size_t line_end(Span text, size_t at) {
    const char *end = memchr(text.text + at, '\n', text.length - at);
    return end ? (size_t)(end - text.text) : text.length;
}

// A comma may follow the last entry, so each entry takes the one after it.
static Span flow_entry(Span text, size_t start, size_t end) {
    size_t at = end;
    while (g_ascii_isspace(span_at(text, at)) || span_at(text, at) == '#') {
        at = span_at(text, at) == '#' ? line_end(text, at) : at + 1;
    }
    return span_slice(text, start, span_at(text, at) == ',' ? at + 1 : end);
}

static Span block_entry(Span text, size_t start, size_t end) {
    while (end > start && g_ascii_isspace(text.text[end - 1])) {
        end--;
    }
    end = line_end(text, end);
    size_t margin = start;
    while (margin > 0 && strchr(" \t?", text.text[margin - 1])) {
        margin--;
    }
    const bool starts_line = margin == 0 || text.text[margin - 1] == '\n';
    return starts_line ? span_slice(text, margin, end + 1) : span_slice(text, start, end);
}

// `written` is where it stands, which for an alias is not where its value was written.
static void attach(Parser *parser, const YamlValue *value, Span written) {
    Built *parent = parser->open;
    if (!parent) {
        parser->root = value;
        return;
    }
    const size_t start = written.offset - parser->text.offset;
    if (parent->value.kind == YAML_MAP && !parent->key) {
        parent->key = value;
        parent->key_start = start;
        return;
    }
    if (parent->key) {
        written = (parent->is_flow ? flow_entry : block_entry)(parser->text, parent->key_start,
                                                               start + written.length);
    }
    ARENA_PUSH(parser->reader->arena, &parent->value.entries,
               (YamlEntry){parent->key, value, written});
    parent->key = NULL;
    // libyaml ends a block at the next thing written, after any comments.
    parent->value.written = span_join(parent->value.written, written);
}

static bool is_merge(YamlEntry entry) {
    return entry.key && span_equals(entry.key->written, "<<");
}

static void merge_map(Arena *arena, YamlValue *merged, KeyTable *keys, const YamlValue *map) {
    for (size_t i = 0; map->kind == YAML_MAP && i < map->entries.count; i++) {
        const char *key = map->entries.items[i].key->text;
        bool is_new = false;
        key_table_add(keys, key, strlen(key), &is_new);
        if (is_new) {
            ARENA_PUSH(arena, &merged->entries, map->entries.items[i]);
        }
    }
}

// A map's own keys win over merged ones, and an earlier merge over a later.
static void resolve_merges(Arena *arena, YamlValue *map) {
    const YamlValue own = *map;
    bool has_merge = false;
    for (size_t i = 0; i < own.entries.count; i++) {
        has_merge |= is_merge(own.entries.items[i]);
    }
    if (!has_merge) {
        return;
    }
    memset(&map->entries, 0, sizeof map->entries);
    KeyTable keys = {0};
    for (size_t i = 0; i < own.entries.count; i++) {
        const char *key = own.entries.items[i].key->text;
        key_table_add(&keys, key, strlen(key), NULL);
    }
    for (size_t i = 0; i < own.entries.count; i++) {
        if (is_merge(own.entries.items[i])) {
            const YamlValue *from = own.entries.items[i].value;
            merge_map(arena, map, &keys, from);
            for (size_t j = 0; from->kind == YAML_LIST && j < from->entries.count; j++) {
                merge_map(arena, map, &keys, yaml_tree_item(from, j));
            }
        }
    }
    for (size_t i = 0; i < own.entries.count; i++) {
        if (!is_merge(own.entries.items[i])) {
            ARENA_PUSH(arena, &map->entries, own.entries.items[i]);
        }
    }
    key_table_finish(&keys);
}

static Built *start_value(Parser *parser, YamlKind kind, Span written, const yaml_char_t *anchor) {
    Arena *arena = parser->reader->arena;
    Built *built = ARENA_NEW(arena, Built);
    *built = (Built){.value = {.kind = kind, .written = written, .text = ""},
                     .parent = parser->open,
                     .anchor = anchor ? arena_string(arena, (const char *)anchor) : NULL,
                     .aliased_before = parser->aliased_bytes};
    return built;
}

// An anchor counts only from here, so no value can contain itself.
static void finish_value(Parser *parser, Built *built) {
    built->size = built->value.written.length + parser->aliased_bytes - built->aliased_before;
    if (built->anchor) {
        bool is_new = false;
        const uint32_t number =
            key_table_add(&parser->anchor_names, built->anchor, strlen(built->anchor), &is_new);
        if (is_new) {
            VECTOR_PUSH(&parser->anchored, built);
        }
        parser->anchored.items[number] = built;
    }
    attach(parser, &built->value, built->value.written);
}

static void add_scalar(Parser *parser, const yaml_event_t *event, Span written) {
    static const char *const nulls[] = {"", "~", "null", "Null", "NULL", NULL};
    const char *text = (const char *)event->data.scalar.value;
    const bool is_null = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                         !event->data.scalar.tag && g_strv_contains(nulls, text);
    Built *built =
        start_value(parser, is_null ? YAML_NULL : YAML_TEXT, written, event->data.scalar.anchor);
    built->value.text = arena_string(parser->reader->arena, text);
    built->value.is_double_quoted = event->data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    finish_value(parser, built);
}

static void add_alias(Parser *parser, const char *name, Span written) {
    const uint32_t number = key_table_find(&parser->anchor_names, name, strlen(name));
    Built *named = number < parser->anchored.count ? parser->anchored.items[number] : NULL;
    if (!named) {
        finish_value(parser, start_value(parser, YAML_UNKNOWN_ALIAS, written, NULL));
        return;
    }
    if (parser->reader->aliases) {
        ARENA_PUSH(parser->reader->arena, parser->reader->aliases,
                   (YamlAlias){written.offset, named->value.written.offset});
    }
    if (named->size <= LIMIT_ALIASED_BYTES - parser->aliased_bytes) {
        parser->aliased_bytes += named->size;
        attach(parser, &named->value, written);
        return;
    }
    if (!parser->has_too_many_aliases) {
        diagnostics_warning(parser->reader->diagnostics, written,
                            "the aliases stand for more than %d MiB, so some are left out",
                            LIMIT_ALIASED_BYTES / MEBIBYTE);
    }
    parser->has_too_many_aliases = true;
    finish_value(parser, start_value(parser, YAML_NULL, written, NULL));
}

static void open_collection(Parser *parser, Built *built, bool is_flow) {
    built->is_flow = is_flow;
    parser->open = built;
    parser->depth++;
}

static void close_collection(Parser *parser, Span bracket) {
    Built *built = parser->open;
    if (!built) {
        return;
    }
    if (built->is_flow) {
        built->value.written = span_join(built->value.written, bracket);
    }
    resolve_merges(parser->reader->arena, &built->value);
    parser->open = built->parent;
    parser->depth--;
    finish_value(parser, built);
}

static bool add_event(Parser *parser, const yaml_event_t *event) {
    const YamlReader *reader = parser->reader;
    const size_t start = position_of(parser, event->start_mark);
    const size_t end = position_of(parser, event->end_mark);
    const Span written = span_slice(parser->text, start, MAX(start, end));
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        add_scalar(parser, event, written);
        break;
    case YAML_ALIAS_EVENT:
        add_alias(parser, (const char *)event->data.alias.anchor, written);
        break;
    case YAML_SEQUENCE_START_EVENT:
        open_collection(parser,
                        start_value(parser, YAML_LIST, written, event->data.sequence_start.anchor),
                        event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE);
        break;
    case YAML_MAPPING_START_EVENT:
        open_collection(parser,
                        start_value(parser, YAML_MAP, written, event->data.mapping_start.anchor),
                        event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
        break;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        close_collection(parser, written);
        break;
    default:
        return event->type != YAML_STREAM_END_EVENT;
    }
    if (parser->depth > LIMIT_NESTING) {
        return diagnostics_error(reader->diagnostics, written,
                                 "this is nested more than %s levels deep",
                                 WITH_COMMAS(LIMIT_NESTING));
    }
    return budget_poll(reader->budget) ||
           diagnostics_error(reader->diagnostics, written, "%s",
                             failure_message(reader->budget->failure));
}

static void report_problem(Parser *parser, const yaml_parser_t *yaml) {
    const YamlReader *reader = parser->reader;
    if (!yaml->problem) {
        memory_exhausted();
    }
    const size_t at = yaml->error == YAML_READER_ERROR ? yaml->problem_offset
                                                       : position_of(parser, yaml->problem_mark);
    diagnostics_error(reader->diagnostics, span_slice(parser->text, at, at),
                      "%s is not valid YAML: %s", reader->subject, yaml->problem);
    diagnostics_hint(reader->diagnostics, "text with ':' or '\\' in it needs single quotes");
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

const YamlValue *yaml_tree_read(const YamlReader *reader, Span text) {
    yaml_parser_t yaml;
    if (!yaml_parser_initialize(&yaml)) {
        memory_exhausted();
    }
    char *copy = with_plain_spaces(text);
    yaml_parser_set_input_string(&yaml, (const unsigned char *)copy, text.length);
    // Otherwise libyaml skips a leading U+FEFF without counting it.
    yaml_parser_set_encoding(&yaml, YAML_UTF8_ENCODING);
    Parser parser = {.reader = reader, .text = text};
    for (bool goes_on = true; goes_on && !parser.root;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&yaml, &event)) {
            report_problem(&parser, &yaml);
            break;
        }
        goes_on = add_event(&parser, &event);
        yaml_event_delete(&event);
    }
    for (const Built *open = parser.open; open; open = open->parent) {
        parser.root = &open->value;
    }
    yaml_parser_delete(&yaml);
    g_free(copy);
    key_table_finish(&parser.anchor_names);
    free(parser.anchored.items);
    return parser.root ? parser.root : &nothing;
}

const YamlValue *yaml_tree_find(const YamlValue *map, const char *key) {
    for (size_t i = map->kind == YAML_MAP ? map->entries.count : 0; i > 0; i--) {
        if (!strcmp(map->entries.items[i - 1].key->text, key)) {
            return map->entries.items[i - 1].value;
        }
    }
    return &nothing;
}

const YamlValue *yaml_tree_item(const YamlValue *list, size_t index) {
    return list->kind == YAML_LIST && index < list->entries.count ? list->entries.items[index].value
                                                                  : &nothing;
}
