#include "document/passes/citation_files.h"

#include "base/path.h"

#include <glib.h>

typedef struct {
    Buffer xml;
    bool has_parent;
} StyleCopy;

static void add_escaped(Buffer *xml, const char *text, size_t length) {
    g_autofree char *escaped = g_markup_escape_text(text, (gssize)length);
    buffer_add(xml, escaped);
}

static void copy_start(GMarkupParseContext *parser, const char *name, const char **attributes,
                       const char **values, void *context, GError **error) {
    (void)parser;
    StyleCopy *copy = context;
    buffer_printf(&copy->xml, "<%s", name);
    for (size_t i = 0; attributes[i]; i++) {
        if (strstr(values[i], "independent-parent")) {
            copy->has_parent = true;
            g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "parent");
            return;
        }
        buffer_printf(&copy->xml, " %s=\"", attributes[i]);
        add_escaped(&copy->xml, values[i], strlen(values[i]));
        buffer_add_char(&copy->xml, '"');
    }
    buffer_add_char(&copy->xml, '>');
}

static void copy_end(GMarkupParseContext *parser, const char *name, void *context, GError **error) {
    (void)parser, (void)error;
    buffer_printf(&((StyleCopy *)context)->xml, "</%s>", name);
}

static void copy_text(GMarkupParseContext *parser, const char *text, size_t length, void *context,
                      GError **error) {
    (void)parser, (void)error;
    add_escaped(&((StyleCopy *)context)->xml, text, length);
}

// Pandoc would fetch a dependent style's parent. It gets a copy written from what was checked here,
// so that no entity can hide the link. NULL after a warning.
static const char *checked_style(const Document *document, Arena *arena) {
    static const GMarkupParser copier = {copy_start, copy_end, .text = copy_text};
    const NamedFile style = document->front.citation_style;
    StyleCopy copy = {0};
    GMarkupParseContext *parser =
        g_markup_parse_context_new(&copier, G_MARKUP_TREAT_CDATA_AS_TEXT, &copy, NULL);
    const bool is_whole = g_markup_parse_context_parse(parser, style.source->text,
                                                       (gssize)style.source->length, NULL) &&
                          g_markup_parse_context_end_parse(parser, NULL);
    if (copy.has_parent) {
        diagnostics_warning(document->diagnostics, style.name,
                            "this style only points to its parent, which sprig does not fetch");
        diagnostics_hint(document->diagnostics, "save the parent style, and name that file");
    } else if (!is_whole) {
        int line = 1;
        g_markup_parse_context_get_position(parser, &line, NULL);
        diagnostics_warning(document->diagnostics,
                            source_line(style.source, MIN((size_t)line, style.source->line_count)),
                            "this style is not valid XML, so the default style is used");
    }
    g_markup_parse_context_free(parser);
    const char *xml = buffer_into_arena(&copy.xml, arena);
    return is_whole ? xml : NULL;
}

static void add_json(Buffer *out, const YamlValue *value, Budget *budget) {
    if (value->kind != YAML_LIST && value->kind != YAML_MAP) {
        buffer_add_json(out, value->kind == YAML_TEXT ? value->text : "");
        return;
    }
    buffer_add_char(out, value->kind == YAML_MAP ? '{' : '[');
    // Aliases can nest values deeper than they were written.
    for (size_t i = 0; i < value->entries.count && budget_descend(budget); i++) {
        const YamlEntry entry = value->entries.items[i];
        if (entry.key) {
            buffer_add_json(out, entry.key->text);
            buffer_add(out, ": ");
        }
        add_json(out, entry.value, budget);
        buffer_add(out, ", ");
    }
    buffer_add_char(out, value->kind == YAML_MAP ? '}' : ']');
}

// In a YAML bibliography pandoc would obey TeX's \input. In the input's own metadata it does not.
static bool add_yaml_works(const Document *document, Arena *arena, NamedFile file, Buffer *out) {
    Diagnostics *diagnostics = document->diagnostics;
    const size_t first = diagnostics->list.count;
    const size_t earlier_errors = diagnostics->error_count;
    const YamlReader reader = {arena, diagnostics, document->budget,
                               .subject = "this bibliography"};
    const YamlValue *root = yaml_tree_read(&reader, source_span(file.source));
    const YamlValue *works = root->kind == YAML_MAP ? yaml_tree_find(root, "references") : root;
    if (diagnostics->error_count == earlier_errors && works->kind != YAML_LIST) {
        diagnostics_error(diagnostics, file.name, "this bibliography has no list of 'references'");
    }
    const bool is_read = diagnostics->error_count == earlier_errors;
    diagnostics_soften(diagnostics, first, earlier_errors);
    for (size_t i = 0; is_read && i < works->entries.count; i++) {
        add_json(out, yaml_tree_item(works, i), document->budget);
        buffer_add(out, ", ");
    }
    return is_read;
}

const char *citation_file_name(Arena *arena, const FrontMatter *front, size_t index) {
    static const char *const extensions[] = {"bib", "bibtex", "biblatex", "json", "ris"};
    const Source *source = front->bibliographies.items[index].source;
    for (size_t i = 0; source && i < COUNT_OF(extensions); i++) {
        if (path_has_extension(source->path, extensions[i])) {
            return arena_printf(arena, "works-%zu.%s", index, extensions[i]);
        }
    }
    return NULL;
}

// False if none can be used.
static bool add_bibliographies(const Document *document, Arena *arena, PandocFiles *files,
                               Buffer *input) {
    bool has_works = false;
    buffer_add(input, "references: [");
    for (size_t i = 0; i < document->front.bibliographies.count; i++) {
        const NamedFile file = document->front.bibliographies.items[i];
        if (!file.source) {
            continue;
        }
        const char *name = citation_file_name(arena, &document->front, i);
        if (name) {
            ARENA_PUSH(arena, files, (PandocFile){"--bibliography=", name, file.source->text});
            has_works = true;
        } else if (path_has_extension(file.source->path, "yaml") ||
                   path_has_extension(file.source->path, "yml")) {
            has_works |= add_yaml_works(document, arena, file, input);
        } else {
            diagnostics_warning(document->diagnostics, file.name,
                                "a bibliography's name has to end in .bib, .json, .yaml or .ris");
        }
    }
    buffer_add(input, "]\n");
    return has_works;
}

static const char *on_one_line(Arena *arena, Span text) {
    return g_strdelimit(span_string(arena, text), "\n\r\t", ' ');
}

static void add_settings(const FrontMatter *front, Arena *arena, Buffer *input) {
    buffer_printf(input, "%s: true\n",
                  front->hides_references ? "suppress-bibliography" : "link-citations");
    if (front->lang) {
        buffer_add(input, "lang: ");
        buffer_add_json(input, g_strdelimit(arena_string(arena, front->lang), "_", '-'));
        buffer_add_char(input, '\n');
    }
    buffer_add(input, "nocite: [");
    for (size_t i = 0; i < front->uncited.count; i++) {
        buffer_add_json(input, on_one_line(arena, front->uncited.items[i]));
        buffer_add(input, ", ");
    }
    buffer_add(input, "]\n");
}

PandocFiles citation_files(const Document *document, Arena *arena, const Nodes *citations) {
    PandocFiles files = {0};
    Buffer input = {0};
    buffer_add(&input, "---\n");
    if (!add_bibliographies(document, arena, &files, &input)) {
        buffer_finish(&input);
        return files;
    }
    add_settings(&document->front, arena, &input);
    buffer_add(&input, "---\n");
    for (size_t i = 0; i < citations->count; i++) {
        buffer_printf(&input, "\n> word %s\n", on_one_line(arena, citations->items[i]->span));
    }
    ARENA_PUSH(arena, &files, (PandocFile){"", "input.md", buffer_into_arena(&input, arena)});
    const char *style =
        document->front.citation_style.source ? checked_style(document, arena) : NULL;
    if (style) {
        ARENA_PUSH(arena, &files, (PandocFile){"--csl=", "style.csl", style});
    }
    return files;
}
