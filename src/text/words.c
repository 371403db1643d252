#include "text/words.h"

#include "base/resource.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>
#include <yaml.h>

enum { MOST_ARGUMENTS = 9 };
static const char LANGUAGE_FOLDER[] = "lang/";

// A count takes `form` when its remainder by `modulo` lies from `low` to `high`.
typedef struct {
    uint64_t modulo; // 0 tests the count itself
    uint64_t low;
    uint64_t high;
    uint64_t form; // from 1
} PluralRule;

typedef struct {
    const char *english;
    VECTOR(const char *) forms;
} Sentence;

struct Language {
    const char *thousands;
    VECTOR(PluralRule) plurals; // the first that fits decides; otherwise the last form is used
    VECTOR(Sentence) sentences; // sorted
};

static const char *scalar(const yaml_node_t *node) {
    return node && node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

static yaml_node_t *field(yaml_document_t *document, const yaml_node_t *map, const char *key) {
    for (const yaml_node_pair_t *pair = map->data.mapping.pairs.start;
         pair < map->data.mapping.pairs.top; pair++) {
        if (!strcmp(scalar(yaml_document_get_node(document, pair->key)), key)) {
            return yaml_document_get_node(document, pair->value);
        }
    }
    return NULL;
}

static uint64_t number_field(yaml_document_t *document, const yaml_node_t *map, const char *key) {
    return strtoull(scalar(field(document, map, key)), NULL, 10);
}

static int compare_sentences(const void *first, const void *second) {
    return strcmp(((const Sentence *)first)->english, ((const Sentence *)second)->english);
}

static Sentence read_sentence(Arena *arena, yaml_document_t *document,
                              const yaml_node_pair_t *pair) {
    Sentence sentence = {
        .english = arena_string(arena, scalar(yaml_document_get_node(document, pair->key)))};
    const yaml_node_t *value = yaml_document_get_node(document, pair->value);
    const bool is_list = value->type == YAML_SEQUENCE_NODE;
    const yaml_node_item_t *end = is_list ? value->data.sequence.items.top : &pair->value + 1;
    for (const yaml_node_item_t *form = is_list ? value->data.sequence.items.start : &pair->value;
         form < end; form++) {
        ARENA_PUSH(arena, &sentence.forms,
                   arena_string(arena, scalar(yaml_document_get_node(document, *form))));
    }
    return sentence;
}

// The files are compiled in and checked by the lint, so their shape is trusted.
static void read_language(Arena *arena, yaml_document_t *document, Language *language) {
    const yaml_node_t *root = yaml_document_get_root_node(document);
    language->thousands = arena_string(arena, scalar(field(document, root, "thousands")));
    const yaml_node_t *plurals = field(document, root, "plurals");
    for (const yaml_node_item_t *item = plurals->data.sequence.items.start;
         item < plurals->data.sequence.items.top; item++) {
        const yaml_node_t *rule = yaml_document_get_node(document, *item);
        ARENA_PUSH(arena, &language->plurals,
                   (PluralRule){
                       number_field(document, rule, "modulo"), number_field(document, rule, "from"),
                       number_field(document, rule, "to"), number_field(document, rule, "form")});
    }
    const yaml_node_t *sentences = field(document, root, "sentences");
    for (const yaml_node_pair_t *pair = sentences->data.mapping.pairs.start;
         pair < sentences->data.mapping.pairs.top; pair++) {
        ARENA_PUSH(arena, &language->sentences, read_sentence(arena, document, pair));
    }
    if (language->sentences.count) {
        qsort(language->sentences.items, language->sentences.count, sizeof(Sentence),
              compare_sentences);
    }
}

const Language *language_load(Arena *arena, const char *tag) {
    char *code = arena_substring(arena, tag, strcspn(tag, "-_"));
    for (char *letter = code; *letter; letter++) {
        *letter = g_ascii_tolower(*letter);
    }
    Language *language = ARENA_NEW(arena, Language);
    if (!strcmp(code, "en")) {
        return language;
    }
    const Resource *file = resource_find(arena_printf(arena, "%s%s.yaml", LANGUAGE_FOLDER, code));
    yaml_parser_t parser;
    if (!file || !yaml_parser_initialize(&parser)) {
        return NULL;
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)file->text, file->length);
    yaml_document_t document;
    const bool loaded = yaml_parser_load(&parser, &document);
    if (loaded) {
        read_language(arena, &document, language);
        yaml_document_delete(&document);
    }
    yaml_parser_delete(&parser);
    return loaded ? language : NULL;
}

const char *language_list(Arena *arena) {
    Buffer list = {0};
    buffer_add(&list, "en");
    for (size_t index = 0; index < resource_count; index++) {
        if (g_str_has_prefix(resources[index].name, LANGUAGE_FOLDER)) {
            const char *code = resources[index].name + strlen(LANGUAGE_FOLDER);
            buffer_printf(&list, ", %.*s", (int)strcspn(code, "."), code);
        }
    }
    return buffer_into_arena(&list, arena);
}

static const char *without_context(const char *sentence) {
    const size_t length = strspn(sentence, "abcdefghijklmnopqrstuvwxyz_-");
    return length && sentence[length] == '|' ? sentence + length + 1 : sentence;
}

// NULL when the sentence stays English.
static const char *translation(const Language *language, const char *english, uint64_t count) {
    if (!language || !language->sentences.count) {
        return NULL;
    }
    const Sentence *found = bsearch(&(Sentence){.english = english}, language->sentences.items,
                                    language->sentences.count, sizeof(Sentence), compare_sentences);
    if (!found) {
        return NULL;
    }
    size_t form = found->forms.count;
    for (size_t index = 0; index < language->plurals.count; index++) {
        const PluralRule rule = language->plurals.items[index];
        const uint64_t tested = rule.modulo ? count % rule.modulo : count;
        if (tested >= rule.low && tested <= rule.high) {
            form = MIN(form, rule.form);
            break;
        }
    }
    return found->forms.items[form - 1];
}

static const char *translated(Words words, const char *sentence) {
    const char *text = translation(words.language, sentence, 1);
    return text ? text : without_context(sentence);
}

static bool is_placeholder(const char *text) {
    return text[0] == '{' && text[1] && strchr("123456789n", text[1]) && text[2] == '}';
}

static size_t argument_count(const char *sentence) {
    size_t count = 0;
    for (; *sentence; sentence++) {
        if (is_placeholder(sentence) && sentence[1] != 'n') {
            count = MAX(count, (size_t)(sentence[1] - '0'));
        }
    }
    return count;
}

static const Rich *fill(Arena *arena, const char *pattern, const Rich *count, size_t given,
                        va_list list) {
    const Rich *arguments[MOST_ARGUMENTS] = {0};
    for (size_t index = 0; index < given; index++) {
        arguments[index] = va_arg(list, const Rich *);
    }
    Rich *sentence = rich_group(arena, RICH_SEQUENCE);
    while (*pattern) {
        size_t length = 0;
        while (pattern[length] && !is_placeholder(pattern + length)) {
            length++;
        }
        if (length) {
            rich_append(arena, sentence, rich_printf(arena, "%.*s", (int)length, pattern));
        } else {
            rich_append(arena, sentence, pattern[1] == 'n' ? count : arguments[pattern[1] - '1']);
        }
        pattern += length ? length : 3;
    }
    return sentence;
}

static const Rich *grouped_digits(Words words, uint64_t count) {
    const char *separator =
        words.language && words.language->thousands ? words.language->thousands : ",";
    const char *groups = "";
    for (; count >= 1000; count /= 1000) {
        groups = arena_printf(words.arena, "%s%03" PRIu64 "%s", separator, count % 1000, groups);
    }
    return rich_printf(words.arena, "%" PRIu64 "%s", count, groups);
}

const Rich *words_say(Words words, const char *sentence, ...) {
    va_list list;
    va_start(list, sentence);
    const Rich *said =
        fill(words.arena, translated(words, sentence), NULL, argument_count(sentence), list);
    va_end(list);
    return said;
}

const Rich *words_count(Words words, uint64_t count, const char *one, const char *many, ...) {
    const char *pattern = translation(words.language, many, count);
    if (!pattern) {
        pattern = without_context(count == 1 ? one : many);
    }
    va_list list;
    va_start(list, many);
    const Rich *said = fill(words.arena, pattern, grouped_digits(words, count),
                            MAX(argument_count(one), argument_count(many)), list);
    va_end(list);
    return said;
}

const Rich *words_list(Words words, const Rich *const *items, size_t count) {
    if (count < 2) {
        return rich_join(words.arena, items, count, NULL);
    }
    return words_say(words, "{1} and {2}",
                     rich_join(words.arena, items, count - 1, rich_text(words.arena, ", ")),
                     items[count - 1]);
}

const char *words_text(Words words, const char *sentence) {
    return translated(words, sentence);
}
