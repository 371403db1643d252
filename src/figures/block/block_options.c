// Checks a block's options against its kind's table, and reads them back.
#include "base/suggestion.h"
#include "base/utf8.h"
#include "figures/block/block_reader.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_ID = 100, LONGEST_QUOTE = 40 };

#define SMALLEST_SCALE 0.1
#define LARGEST_SCALE 10.0

static const Choice switch_words[] = {{"yes", true},
                                      {"no", false},
                                      {"true", true},
                                      {"false", false},
                                      {"on", true},
                                      {"off", false},
                                      {0}};
static const Choice switch_hints[] = {{"yes", true}, {"no", false}, {0}};

static const char *quote(const BlockReader *reader, Span span) {
    if (span.length <= LONGEST_QUOTE) {
        return span_string(reader->arena, span);
    }
    int length = (int)utf8_valid_prefix(span.text, LONGEST_QUOTE);
    return arena_printf(reader->arena, "%.*s...", length, span.text);
}

// The choice with no word if there is no such one.
static const Choice *find_choice(const Choice *choice, Span word) {
    while (choice->word && !span_equals_ignoring_case(word, choice->word)) {
        choice++;
    }
    return choice;
}

bool option_next_word(Span *value, Span *word) {
    Span rest = span_trim(*value);
    while (span_starts_with(rest, ",")) {
        rest = span_trim(span_slice(rest, 1, rest.length));
    }
    size_t length = 0;
    while (length < rest.length && rest.text[length] != ',' &&
           !g_ascii_isspace(rest.text[length]) &&
           !span_starts_with(span_slice(rest, length, rest.length), "\u00a0")) {
        length++;
    }
    *word = span_slice(rest, 0, length);
    *value = span_slice(rest, length, rest.length);
    return length > 0;
}

Span block_option(const Block *block, const char *name) {
    for (size_t i = 0; i < block->options.count; i++) {
        if (strcmp(block->options.items[i].name, name) == 0) {
            return block->options.items[i].value;
        }
    }
    return (Span){0};
}

static const Choice *choices_of(const Block *block, const char *name) {
    return kind_find_option(block->kind, (Span){.text = name, .length = strlen(name)})->choices;
}

unsigned block_word_choice(const Block *block, const char *name, Span word) {
    return find_choice(choices_of(block, name), word)->value;
}

unsigned block_choice(const Block *block, const char *name) {
    Span value = block_option(block, name);
    for (Span word; value.text && option_next_word(&value, &word);) {
        const Choice *choice = find_choice(choices_of(block, name), word);
        if (choice->word) {
            return choice->value;
        }
    }
    return choices_of(block, name)->value;
}

unsigned block_choices(const Block *block, const char *name, unsigned fallback) {
    Span value = block_option(block, name);
    unsigned flags = value.text ? 0 : fallback;
    for (Span word; value.text && option_next_word(&value, &word);) {
        flags |= block_word_choice(block, name, word);
    }
    return flags;
}

bool block_switch(const Block *block, const char *name, bool fallback) {
    Span value = block_option(block, name);
    return value.text ? find_choice(switch_words, value)->value : fallback;
}

static bool check_word(BlockReader *reader, const KindOption *option, Span word) {
    bool is_switch = option->type == OPTION_SWITCH;
    if (find_choice(is_switch ? switch_words : option->choices, word)->word) {
        return true;
    }
    diagnostics_error(reader->diagnostics, word, "unknown value '%s' for '%s'", quote(reader, word),
                      option->name);
    Suggestion suggestion = suggestion_for(word.text, word.length);
    Buffer list = {0};
    for (const Choice *choice = is_switch ? switch_hints : option->choices; choice->word;
         choice++) {
        suggestion_offer(&suggestion, choice->word);
        buffer_printf(&list, "%s%s",
                      list.length == 0 ? ""
                      : choice[1].word ? ", "
                                       : " or ",
                      choice->word);
    }
    if (!suggestion_hint(&suggestion, reader->diagnostics)) {
        diagnostics_hint(reader->diagnostics, "use %s", buffer_text(&list));
    }
    buffer_finish(&list);
    return false;
}

static bool check_words(BlockReader *reader, const KindOption *option, Span value) {
    bool ok = true;
    size_t count = 0;
    Span none = {0};
    Span word;
    for (Span rest = value; option_next_word(&rest, &word); count++) {
        ok = check_word(reader, option, word) && ok;
        none = span_equals_ignoring_case(word, "none") ? word : none;
    }
    if (count == 0) {
        return check_word(reader, option, value);
    }
    if (ok && none.text && count > 1) {
        return diagnostics_error(reader->diagnostics, none, "'none' cannot go with other values");
    }
    return ok;
}

static void report_unknown_option(BlockReader *reader, Span key) {
    const FigureKind *kind = reader->block->kind;
    diagnostics_error(reader->diagnostics, key, "unknown option '%s' for '%s'", quote(reader, key),
                      kind->name);
    Suggestion suggestion = suggestion_for(key.text, key.length);
    for (size_t i = 0; i < kind->option_count; i++) {
        suggestion_offer(&suggestion, kind->options[i].name);
    }
    size_t count = 0;
    const KindOption *common = kind_common_options(&count);
    for (size_t i = 0; i < count && kind->role != BLOCK_DEFINITIONS; i++) {
        suggestion_offer(&suggestion, common[i].name);
    }
    if (!suggestion_hint(&suggestion, reader->diagnostics)) {
        diagnostics_hint(reader->diagnostics, "see 'sprig help %s'", kind->name);
    }
}

static const KindOption *common_option(const char *name) {
    return kind_find_option(NULL, (Span){.text = name, .length = strlen(name)});
}

// Gives a word that contradicts an earlier one, or else the absent span.
static Span apply_notation(Span value, NotationStyle *style) {
    enum { OF_PARTITIONS, OF_FRACTIONS, OF_GAMES };
    const Choice *chosen[OF_GAMES + 1] = {0};
    for (Span word; value.text && option_next_word(&value, &word);) {
        const Choice *choice = find_choice(common_option("notation")->choices, word);
        size_t topic = OF_PARTITIONS;
        if (choice->value >= WRITE_BRACES) {
            topic = OF_GAMES;
            style->bars = choice->value == WRITE_BARS;
        } else if (choice->value >= WRITE_STACKED) {
            topic = OF_FRACTIONS;
            style->slash = choice->value == WRITE_SLASH;
        } else {
            style->partitions = (PartitionNotation)choice->value;
        }
        if (chosen[topic] && chosen[topic] != choice) {
            return word;
        }
        chosen[topic] = choice;
    }
    return (Span){0};
}

static bool read_notation(BlockReader *reader, Span value, NotationStyle *style) {
    const Span contrary = apply_notation(value, style);
    return !contrary.text || diagnostics_error(reader->diagnostics, contrary,
                                               "'%s' contradicts an earlier value of 'notation'",
                                               quote(reader, contrary));
}

NotationStyle block_notation(const Block *block, NotationStyle style) {
    apply_notation(block_option(block, "notation"), &style);
    return style;
}

bool option_read_notation(Arena *arena, Diagnostics *diagnostics, Span value,
                          NotationStyle *style) {
    BlockReader reader = {.arena = arena, .diagnostics = diagnostics};
    return check_words(&reader, common_option("notation"), value) &&
           read_notation(&reader, value, style);
}

bool option_read_theme(Arena *arena, Diagnostics *diagnostics, Span value, Theme *theme) {
    const KindOption *option = common_option("theme");
    *theme = (Theme)find_choice(option->choices, span_trim(value))->value;
    return check_word(&(BlockReader){.arena = arena, .diagnostics = diagnostics}, option,
                      span_trim(value));
}

static bool check_value(BlockReader *reader, const KindOption *option, BlockOption written) {
    if (written.value.length == 0) {
        return diagnostics_error(reader->diagnostics, written.key, "'%s' needs a value",
                                 option->name);
    }
    if (option->type == OPTION_CHOICES) {
        return check_words(reader, option, written.value);
    }
    return option->type == OPTION_TEXT || check_word(reader, option, written.value);
}

static void add_option(BlockReader *reader, BlockOption written) {
    Block *block = reader->block;
    const KindOption *option = kind_find_option(block->kind, written.key);
    if (!option) {
        report_unknown_option(reader, written.key);
        return;
    }
    option = common_option(option->name) ? common_option(option->name) : option;
    bool is_caption = strcmp(option->name, "caption") == 0;
    if (!is_caption && block_option(block, option->name).text) {
        diagnostics_error(reader->diagnostics, written.key, "'%s' is given twice", option->name);
    } else if (check_value(reader, option, written)) {
        written.name = option->name;
        ARENA_PUSH(reader->arena, &block->options, written);
        if (is_caption) {
            ARENA_PUSH(reader->arena, &block->caption, written.value);
        }
    }
}

// An id names a file, so it holds nothing that a path, a URL or a shell would read specially.
static void read_id(BlockReader *reader, Span id) {
    if (id.length > LONGEST_ID) {
        diagnostics_error(reader->diagnostics, id, "an id has at most %d characters", LONGEST_ID);
        return;
    }
    for (size_t i = 0; i < id.length; i++) {
        char character = id.text[i];
        bool is_inner_dot = character == '.' && i + 1 < id.length && id.text[i + 1] != '.';
        bool is_joiner = i > 0 && (character == '-' || character == '_' || is_inner_dot);
        if (!g_ascii_isalnum(character) && !is_joiner) {
            diagnostics_error(reader->diagnostics, id, "'%s' cannot be an id", quote(reader, id));
            diagnostics_hint(reader->diagnostics,
                             "use ASCII letters, digits and hyphens, as in 'fig-sum'");
            return;
        }
    }
    reader->block->id = span_string(reader->arena, id);
    reader->block->id_span = id;
}

static void read_scale(BlockReader *reader, Span value) {
    const char *text = span_string(reader->arena, value);
    char *end = NULL;
    double scale = g_ascii_strtod(text, &end);
    if (strspn(text, "0123456789.") < value.length || *end || scale < SMALLEST_SCALE ||
        scale > LARGEST_SCALE) {
        diagnostics_error(reader->diagnostics, value, "'scale' is a number from 0.1 to 10");
        diagnostics_hint(reader->diagnostics, "such as 1.5");
        return;
    }
    reader->block->scale = scale;
}

static void read_common_options(BlockReader *reader) {
    Block *block = reader->block;
    if (block_option(block, "id").text) {
        read_id(reader, block_option(block, "id"));
    }
    if (block_option(block, "scale").text) {
        read_scale(reader, block_option(block, "scale"));
    }
    read_notation(reader, block_option(block, "notation"), &(NotationStyle){0});
    block->has_theme = block_option(block, "theme").text != NULL;
    block->theme = block->has_theme ? (Theme)block_choice(block, "theme") : THEME_LIGHT;
    bool can_number = block->role == BLOCK_FIGURE || block->role == BLOCK_TABLE;
    block->is_numbered =
        can_number && block_switch(block, "number", block->id || block->caption.count > 0);
}

// The kind comes from the fence or from a `kind:` line; both may give it if they agree.
static void settle_kind_name(BlockReader *reader) {
    Block *block = reader->block;
    bool has_line = false;
    for (size_t i = 0; i < reader->written.count; i++) {
        BlockOption option = reader->written.items[i];
        if (!span_equals_ignoring_case(option.key, "kind")) {
            continue;
        }
        if (!has_line && block->span.length == 0) {
            block->span = option.value;
        } else if (has_line || kind_find(option.value.text, option.value.length) !=
                                   kind_find(block->span.text, block->span.length)) {
            diagnostics_error(reader->diagnostics, option.key, "'kind' is given twice");
        }
        has_line = true;
    }
}

static void report_unknown_kind(BlockReader *reader) {
    Span name = reader->block->span;
    if (name.length == 0) {
        diagnostics_error(reader->diagnostics, name, "this block does not say what kind it is");
        diagnostics_hint(reader->diagnostics, "add a line such as 'kind: gallery'");
        return;
    }
    diagnostics_error(reader->diagnostics, name, "unknown kind '%s'", quote(reader, name));
    Suggestion suggestion = suggestion_for(name.text, name.length);
    for (size_t i = 0; i < kind_count(); i++) {
        suggestion_offer(&suggestion, kind_at(i)->name);
    }
    if (!suggestion_hint(&suggestion, reader->diagnostics)) {
        diagnostics_hint(reader->diagnostics, "'sprig help' lists the kinds");
    }
}

void block_check_options(BlockReader *reader) {
    Block *block = reader->block;
    settle_kind_name(reader);
    block->kind = kind_find(block->span.text, block->span.length);
    if (block->kind) {
        block->role = block->kind->role;
    } else {
        report_unknown_kind(reader);
    }
    // Without a kind the common options still count, so that references to the id find it.
    for (size_t i = 0; i < reader->written.count; i++) {
        BlockOption option = reader->written.items[i];
        if (!span_equals_ignoring_case(option.key, "kind") &&
            (block->kind || kind_find_option(NULL, option.key))) {
            add_option(reader, option);
        }
    }
    read_common_options(reader);
}
