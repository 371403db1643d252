#include "document/read/front_keys.h"

#include "base/limits.h"
#include "base/path.h"
#include "document/read/inlines.h"
#include "document/read/yaml_text.h"

#include <glib.h>

// One key with its value, or with one item of its list.
typedef struct {
    Reader *reader;
    Document *document;
    FrontMatter *front;
    const YamlReader *yaml;
    const char *key;
    const YamlValue *value;
    const YamlEntry *entry;
    bool is_default; // from the book's file
} Setting;

static Span text_in(const Setting *setting, const YamlValue *value, TextUse use) {
    if (value->kind == YAML_TEXT) {
        return yaml_text(setting->yaml, value, use);
    }
    if (value->kind != YAML_NULL) {
        Diagnostics *diagnostics = setting->document->diagnostics;
        diagnostics_error(diagnostics, value->written, "'%s' takes text", setting->key);
        diagnostics_hint(diagnostics, "put it in single quotes");
    }
    return (Span){0};
}

static Span text_of(const Setting *setting) {
    return text_in(setting, setting->value, TEXT_IS_PROSE);
}

static bool switch_of(const Setting *setting) {
    static const char *const spellings[] = {"false", "true", "no", "yes", "off", "on"};
    const Span value =
        setting->value->kind == YAML_TEXT ? text_of(setting) : setting->value->written;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (span_equals_ignoring_case(value, spellings[i])) {
            return i % 2 == 1;
        }
    }
    return value.text && diagnostics_error(setting->document->diagnostics, value,
                                           "'%s' takes true or false", setting->key);
}

// How many entries its map has.
static size_t map_size(const Setting *setting, const char *example) {
    const YamlValue *value = setting->value;
    if (value->kind == YAML_MAP) {
        return value->entries.count;
    }
    if (value->kind != YAML_TEXT || value->text[0]) {
        diagnostics_error(setting->document->diagnostics, value->written,
                          "'%s' takes a map, with lines such as %s", setting->key, example);
    }
    return 0;
}

// The book's file names others from its own folder, and a chapter may lie below that.
static const char *name_from_chapter(const Document *document, const char *name) {
    Arena *arena = document->arena;
    const char *own = path_real(arena, path_folder(arena, document->inputs->source_path));
    const char *book = path_real(arena, path_folder(arena, document->options->book->source->path));
    return name[0] == '/' ? name : path_relative(arena, own, path_join(arena, book, name));
}

static NamedFile file_of(const Setting *setting) {
    const Document *document = setting->document;
    NamedFile file = {.name = text_of(setting)};
    if (!file.name.text) {
        return file;
    }
    const char *name = span_string(document->arena, file.name);
    if (setting->is_default && !strstr(name, "://")) {
        name = name_from_chapter(document, name);
    }
    file.path = name;
    if (strstr(name, "://")) {
        diagnostics_error(document->diagnostics, file.name, "sprig does not fetch '%s'", name);
        diagnostics_hint(document->diagnostics, "save it beside the document, and name that file");
    } else {
        file.source = inputs_read(document->inputs, name, file.name);
    }
    return file;
}

static void read_title(const Setting *setting) {
    setting->front->title = inlines_read_phrase(setting->reader, text_of(setting));
}

static void read_subtitle(const Setting *setting) {
    setting->front->subtitle = inlines_read_phrase(setting->reader, text_of(setting));
}

static void read_date(const Setting *setting) {
    const Span date = text_of(setting);
    if (span_equals(date, "today") || span_equals(date, "now") || span_equals(date, "\\today") ||
        span_equals(date, "last-modified") || span_starts_with(date, "`r ")) {
        diagnostics_warning(setting->document->diagnostics, date,
                            "this date is shown as written, since sprig never reads the clock");
    }
    setting->front->date = inlines_read_phrase(setting->reader, date);
}

static Span name_from_parts(const Setting *setting, const YamlValue *map) {
    static const char *const parts[] = {"given", "dropping-particle", "non-dropping-particle",
                                        "family", "suffix"};
    const YamlValue *literal = yaml_tree_find(map, "literal");
    if (literal->kind == YAML_TEXT) {
        return text_in(setting, literal, TEXT_IS_PROSE);
    }
    Buffer name = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const YamlValue *part = yaml_tree_find(map, parts[i]);
        const Span text =
            part->kind == YAML_TEXT ? text_in(setting, part, TEXT_IS_PROSE) : (Span){0};
        if (text.text) {
            buffer_printf(&name, "%s%.*s", name.length ? " " : "", (int)text.length, text.text);
        }
    }
    if (name.length == 0) {
        diagnostics_warning(setting->document->diagnostics, map->written,
                            "this author has no 'name', and is left out");
        return (Span){0};
    }
    Arena *arena = setting->document->arena;
    return yaml_text_placed(arena, buffer_into_arena(&name, arena), map->written);
}

static void read_author(const Setting *setting) {
    const YamlValue *value = setting->value;
    const YamlValue *named = yaml_tree_find(value, "name");
    if (named->kind == YAML_TEXT || named->kind == YAML_MAP) {
        value = named;
    }
    const Span name = value->kind == YAML_MAP ? name_from_parts(setting, value)
                                              : text_in(setting, value, TEXT_IS_PROSE);
    Node *author = inlines_read_phrase(setting->reader, name);
    if (author) {
        ARENA_PUSH(setting->document->arena, &setting->front->authors, author);
    }
}

static void read_stylesheet(const Setting *setting) {
    const NamedFile file = file_of(setting);
    if (file.source) {
        ARENA_PUSH(setting->document->arena, &setting->front->stylesheets, file);
    }
}

static void read_template(const Setting *setting) {
    setting->front->template = file_of(setting);
}

static void read_contents(const Setting *setting) {
    setting->front->wants_contents = switch_of(setting);
}

static void read_section_numbers(const Setting *setting) {
    setting->document->shows_section_numbers = switch_of(setting);
}

static void read_smart(const Setting *setting) {
    setting->front->is_smart = switch_of(setting);
}

static bool is_right_to_left(const char *tag) {
    // A tag may name a script, which then decides.
    return g_regex_match_simple("(?:ar|arc|ckb|dv|fa|he|iw|ji|ks|nqo|pnb|prs|ps|sd|syr|ug|ur|yi)"
                                "(?![a-z]|[-_][a-z]{4}(?![a-z]))|"
                                "[a-z]+[-_](?:adlm|arab|hebr|nkoo|rohg|syrc|thaa)(?![a-z])",
                                tag, G_REGEX_CASELESS, G_REGEX_MATCH_ANCHORED);
}

static void read_language(const Setting *setting) {
    Document *document = setting->document;
    const Span tag = text_of(setting);
    if (!tag.text) {
        return;
    }
    const char *lang = setting->front->lang = span_string(document->arena, tag);
    setting->front->is_right_to_left = is_right_to_left(lang);
    document->words.language = language_load(document->arena, lang);
    if (!document->words.language) {
        diagnostics_warning(document->diagnostics, tag,
                            "there is no translation for '%s', so sprig's own words are English",
                            lang);
        diagnostics_hint(document->diagnostics, "the languages are %s",
                         language_list(document->arena));
    }
}

static void read_direction(const Setting *setting) {
    const Span direction = text_of(setting);
    if (span_equals_ignoring_case(direction, "rtl")) {
        setting->front->is_right_to_left = true;
    } else if (span_equals_ignoring_case(direction, "ltr")) {
        setting->front->is_right_to_left = false;
    } else if (direction.text && !span_equals_ignoring_case(direction, "auto")) {
        diagnostics_error(setting->document->diagnostics, direction, "'dir' takes ltr or rtl");
    }
}

static void read_paper(const Setting *setting) {
    const Span paper = text_of(setting);
    if (span_equals_ignoring_case(paper, "letter") || span_equals(paper, "us-letter")) {
        setting->front->paper = PAPER_LETTER;
    } else if (paper.text && !span_equals_ignoring_case(paper, "a4")) {
        diagnostics_error(setting->document->diagnostics, paper, "'%s' takes a4 or letter",
                          setting->key);
    }
}

// Other tools have keys of these names, so what is no number at all is only passed over.
static bool read_whole(const Setting *setting, uint64_t least, uint64_t most, uint64_t *number) {
    const char *text = setting->value->text;
    Diagnostics *diagnostics = setting->document->diagnostics;
    guint64 read = 0;
    if (g_ascii_string_to_unsigned(text, 10, least, most, &read, NULL)) {
        *number = read;
        return true;
    }
    if (text[0] && !text[strspn(text, "-" G_CSET_DIGITS)]) {
        return diagnostics_error(diagnostics, setting->value->written,
                                 "'%s' takes a whole number from %d to %s", setting->key,
                                 (int)least, WITH_COMMAS(most));
    }
    diagnostics_warning(diagnostics, setting->value->written,
                        "'%s' is not a whole number, so it has no effect", setting->key);
    return false;
}

static void read_versions(const Setting *setting) {
    uint64_t count = 0;
    read_whole(setting, 1, LIMIT_VERSIONS, &count);
    setting->front->version_count = (uint32_t)count;
}

static void read_seed(const Setting *setting) {
    read_whole(setting, 0, UINT64_MAX, &setting->front->seed);
}

static void read_macros(const Setting *setting) {
    Arena *arena = setting->document->arena;
    const size_t count = map_size(setting, "'\\p': '\\mathcal{P}'");
    for (size_t i = 0; i < count; i++) {
        const YamlEntry entry = setting->value->entries.items[i];
        const Span name = yaml_text(setting->yaml, entry.key, TEXT_IS_TEX);
        // To TeX, ~ is a space.
        const Span body = !strcmp(entry.value->text, "~")
                              ? span_of("~")
                              : text_in(setting, entry.value, TEXT_IS_TEX);
        if (name.text) {
            const Macro macro = {.name =
                                     arena_printf(arena, "%s%.*s", name.text[0] == '\\' ? "" : "\\",
                                                  (int)name.length, name.text),
                                 .body = body.text ? span_string(arena, body) : "",
                                 .written = setting->is_default ? (Span){0} : entry.written};
            ARENA_PUSH(arena, &setting->front->macros, macro);
        }
    }
}

// MyST keeps macros under `math`, where other tools keep switches.
static void read_math(const Setting *setting) {
    const YamlValue *map = setting->value;
    if (map->kind == YAML_MAP && map->entries.count > 0 &&
        map->entries.items[0].key->text[0] == '\\') {
        read_macros(setting);
    }
}

static void read_namings(const Setting *setting, const char *example, Namings *namings) {
    Arena *arena = setting->document->arena;
    const size_t count = map_size(setting, example);
    for (size_t i = 0; i < count; i++) {
        const YamlEntry entry = setting->value->entries.items[i];
        const Span key = text_in(setting, entry.key, TEXT_IS_PROSE);
        const Span name = text_in(setting, entry.value, TEXT_IS_PROSE);
        if (key.text && name.text) {
            ARENA_PUSH(arena, namings, (Naming){key, span_string(arena, name)});
        }
    }
}

static void read_environments(const Setting *setting) {
    read_namings(setting, "question: Question", &setting->front->environments);
}

static void read_names(const Setting *setting) {
    read_namings(setting, "figure: Fig.", &setting->front->names);
}

// Other tools give `theme` lists and maps.
static void read_theme(const Setting *setting) {
    if (setting->value->kind == YAML_TEXT) {
        setting->front->theme = text_of(setting);
    }
}

static void read_notation(const Setting *setting) {
    setting->front->notation = text_of(setting);
}

static void read_bibliography(const Setting *setting) {
    const NamedFile file = file_of(setting);
    if (file.name.text) {
        ARENA_PUSH(setting->document->arena, &setting->front->bibliographies, file);
    }
}

// Front matter that lists works is itself a bibliography in CSL YAML.
static void read_references(const Setting *setting) {
    Arena *arena = setting->document->arena;
    if (yaml_tree_find(yaml_tree_item(setting->value, 0), "id")->kind == YAML_TEXT) {
        const Source *source = setting->entry->written.source;
        const char *text = arena_substring(
            arena, source->text, setting->is_default ? source->length : setting->front->length);
        const NamedFile file = {setting->entry->key->written,
                                .source = source_from_text(arena, "references.yaml", text)};
        ARENA_PUSH(arena, &setting->front->bibliographies, file);
        if (!setting->is_default) {
            ARENA_PUSH(arena, &setting->front->listed_works, setting->entry->written);
        }
    }
}

static void read_citation_style(const Setting *setting) {
    setting->front->citation_style = file_of(setting);
}

static void read_uncited(const Setting *setting) {
    const Span keys = text_of(setting);
    if (keys.text) {
        ARENA_PUSH(setting->document->arena, &setting->front->uncited, keys);
    }
}

static void read_hides_references(const Setting *setting) {
    setting->front->hides_references = switch_of(setting);
}

// What a key in a book's file means for a chapter.
typedef enum { BOOK_GIVES_DEFAULT, BOOK_ADDS, BOOK_KEEPS } BookUse;

typedef struct {
    const char *name;
    void (*read)(const Setting *setting);
    bool takes_list;
    bool is_strict; // a bad value is an error, as it has been in every release
    BookUse in_book;
    const char *unless; // another spelling, which wins
    const char *advice; // for a key of other tools that would change what the page says
} FrontKey;

static const char WRITE_IT[] = "write it in the text";
static const char INCLUDE_IT[] = "write {{< include FILE >}} in the text";
static const char USE_MACROS[] = "use 'macros' for TeX, and 'css' or 'template' for HTML";

// In the order in which they are read: `dir` overrules `lang`.
static const FrontKey front_keys[] = {
    {"title", read_title, .in_book = BOOK_KEEPS, .is_strict = true},
    {"subtitle", read_subtitle, .in_book = BOOK_KEEPS, .is_strict = true},
    {"author", read_author, .takes_list = true, .is_strict = true},
    {"authors", read_author, .takes_list = true, .unless = "author"},
    {"date", read_date, .is_strict = true},
    {"lang", read_language, .is_strict = true},
    {"dir", .read = read_direction},
    {"toc", read_contents, .is_strict = true},
    {"table-of-contents", read_contents, .unless = "toc"},
    {"number-sections", .read = read_section_numbers},
    {"numbersections", read_section_numbers, .unless = "number-sections"},
    {"paper", .read = read_paper},
    {"papersize", read_paper, .unless = "paper"},
    {"versions", read_versions, .is_strict = true},
    {"seed", read_seed, .is_strict = true},
    {"smart", .read = read_smart},
    {"macros", read_macros, .in_book = BOOK_ADDS, .is_strict = true},
    {"math", .read = read_math, .in_book = BOOK_ADDS},
    {"environments", .read = read_environments, .in_book = BOOK_ADDS},
    {"names", .read = read_names, .in_book = BOOK_ADDS},
    {"theme", .read = read_theme},
    {"notation", .read = read_notation},
    {"css", read_stylesheet, .in_book = BOOK_ADDS, .takes_list = true, .is_strict = true},
    {"template", read_template, .is_strict = true},
    {"bibliography", read_bibliography, .in_book = BOOK_ADDS, .takes_list = true},
    {"references", .read = read_references, .in_book = BOOK_ADDS},
    {"csl", .read = read_citation_style},
    {"citation-style", read_citation_style, .unless = "csl"},
    {"nocite", read_uncited, .takes_list = true},
    {"suppress-bibliography", .read = read_hides_references},

    {"abstract", .advice = WRITE_IT},
    {"thanks", .advice = "put a footnote on the title or the author"},
    {"institute", .advice = "write it after the author's name"},
    {"header-includes", .advice = USE_MACROS},
    {"include-in-header", .advice = USE_MACROS},
    {"include-before", .advice = WRITE_IT},
    {"include-after", .advice = WRITE_IT},
    {"include-before-body", .advice = INCLUDE_IT},
    {"include-after-body", .advice = INCLUDE_IT},
    {"metadata-files", .advice = "copy their keys here"},
    {"filters", .advice = "sprig runs no filters"},
    {"crossref", .advice = "use 'names' and 'environments'"},
    {"reference-section-title", .advice = "end the text with that heading"},
    {"number-offset", .advice = "sections count from 1"},
    {"shift-heading-level-by", .advice = "change the headings themselves"},

    // These only help to tell front matter from prose.
    {.name = "aliases"},
    {.name = "categories"},
    {.name = "description"},
    {.name = "draft"},
    {.name = "format"},
    {.name = "layout"},
    {.name = "tags"},
};

bool front_key_is_known(const char *name) {
    for (size_t i = 0; i < COUNT_OF(front_keys); i++) {
        if (!strcmp(front_keys[i].name, name)) {
            return true;
        }
    }
    return false;
}

static void read_setting(const FrontKey *key, Setting setting) {
    Diagnostics *diagnostics = setting.document->diagnostics;
    const size_t first = diagnostics->list.count;
    const size_t earlier_errors = diagnostics->error_count;
    const YamlValue *value = setting.value;
    if (key->advice) {
        diagnostics_warning(diagnostics, setting.entry->key->written, "sprig ignores '%s'",
                            key->name);
        diagnostics_hint(diagnostics, "%s", key->advice);
    } else if (key->takes_list && value->kind == YAML_LIST) {
        for (size_t i = 0; i < value->entries.count; i++) {
            setting.value = yaml_tree_item(value, i);
            key->read(&setting);
        }
    } else if (key->read) {
        key->read(&setting);
    }
    if (!key->is_strict) {
        diagnostics_soften(diagnostics, first, earlier_errors);
    }
}

static bool is_entry_of(const FrontKey *key, const YamlEntry *entry) {
    return entry->value->kind != YAML_NULL && !g_ascii_strcasecmp(entry->key->text, key->name);
}

static size_t entry_count(const YamlValue *map) {
    return map && map->kind == YAML_MAP ? map->entries.count : 0;
}

static void read_key(const FrontKey *key, const YamlValue *map, Setting setting) {
    if (entry_count(map) == 0 ||
        (key->unless && yaml_tree_find(map, key->unless)->kind != YAML_NULL)) {
        return;
    }
    for (size_t i = 0; i < map->entries.count; i++) {
        setting.entry = &map->entries.items[i];
        setting.value = setting.entry->value;
        if (is_entry_of(key, setting.entry)) {
            read_setting(key, setting);
        }
    }
}

// In any spelling.
static bool is_set(const FrontKey *key, const YamlValue *map) {
    for (size_t row = 0; row < COUNT_OF(front_keys); row++) {
        for (size_t i = 0; front_keys[row].read == key->read && i < entry_count(map); i++) {
            if (is_entry_of(&front_keys[row], &map->entries.items[i])) {
                return true;
            }
        }
    }
    return false;
}

void front_keys_read(Reader *reader, const YamlReader *yaml, const YamlValue *map) {
    Document *document = reader->document;
    const ReportOptions *options = document->options;
    document->shows_section_numbers = options->chapter != NULL;
    for (size_t row = 0; row < COUNT_OF(front_keys); row++) {
        const FrontKey *key = &front_keys[row];
        Setting setting = {reader, document, &document->front, yaml, .key = key->name};
        setting.is_default =
            options->book &&
            (key->in_book == BOOK_KEEPS ? !options->chapter
                                        : key->in_book == BOOK_ADDS || !is_set(key, map));
        if (setting.is_default) {
            read_key(key, options->book->settings, setting);
            setting.is_default = false;
        }
        read_key(key, map, setting);
    }
}
