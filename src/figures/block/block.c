// Sorts a block's lines into options, definitions and items.
#include "base/digest.h"
#include "figures/block/block_reader.h"
#include "lang/interpreter.h"

#include <glib.h>
#include <string.h>

enum { NAME_DIGITS = 8 };

static bool take_line(Span *rest, Span *line) {
    if (rest->length == 0) {
        return false;
    }
    const char *end = memchr(rest->text, '\n', rest->length);
    size_t length = end ? (size_t)(end - rest->text) : rest->length;
    *line = span_trim(span_slice(*rest, 0, length));
    *rest = span_slice(*rest, length + 1, rest->length);
    return true;
}

static Span leading_word(Span line) {
    size_t length = 0;
    if (line.length > 0 && g_ascii_isalpha(line.text[0])) {
        while (length < line.length && (g_ascii_isalnum(line.text[length]) ||
                                        line.text[length] == '_' || line.text[length] == '-')) {
            length++;
        }
    }
    return span_slice(line, 0, length);
}

// Neither a colon nor a lone equals sign can follow a name in an expression.
static bool split_option(Span line, const char *separator, BlockOption *option) {
    Span key = leading_word(line);
    Span rest = span_trim(span_slice(line, key.length, line.length));
    if (key.length == 0 || !span_starts_with(rest, separator) || span_starts_with(rest, "==")) {
        return false;
    }
    *option = (BlockOption){.key = key, .value = span_trim(span_slice(rest, 1, rest.length))};
    return true;
}

// An option ends a statement even inside brackets, so a missing bracket spoils nothing else.
static Span take_statement(Span first, Span *rest) {
    Span last = first;
    size_t depth = 0;
    bool open = text_continues(first, &depth);
    Span ahead = *rest;
    Span line;
    BlockOption option;
    while (take_line(&ahead, &line) && (open || ruleset_goes_on(span_join(first, last), line)) &&
           !split_option(line, ":", &option)) {
        *rest = ahead;
        if (!text_is_blank(line)) {
            last = line;
            open = text_continues(line, &depth);
        }
    }
    return span_join(first, last);
}

static void read_lines(BlockReader *reader, Span text) {
    Span line;
    while (take_line(&text, &line)) {
        BlockOption option;
        if (split_option(line, ":", &option)) {
            ARENA_PUSH(reader->arena, &reader->written, option);
        } else if (!text_is_blank(line)) {
            Span statement = take_statement(line, &text);
            Block *block = reader->block;
            Spans *list = text_is_definition(statement) ? &block->definitions : &block->items;
            ARENA_PUSH(reader->arena, list, statement);
        }
    }
}

// False for a line that is not really an item, which is then dropped so as to be reported once.
static bool check_item(BlockReader *reader, Span item) {
    const FigureKind *kind = reader->block->kind;
    Span word = leading_word(item);
    BlockOption option;
    if (kind->role == BLOCK_DEFINITIONS) {
        diagnostics_error(reader->diagnostics, item, "a 'let' block holds only definitions");
        diagnostics_hint(reader->diagnostics, "start it with 'let' or 'ruleset'");
        return false;
    }
    bool is_assigned = split_option(item, "=", &option) && kind_find_option(kind, word);
    bool is_loop = span_equals_ignoring_case(word, "for");
    if (is_loop && !is_assigned) {
        option = (BlockOption){.key = word,
                               .value = span_trim(span_slice(item, word.length, item.length))};
    }
    if (is_loop && option.value.length > 0) {
        // Its names are still made known, or every use of them would be a further error.
        option.name = "for";
        ARENA_PUSH(reader->arena, &reader->block->options, option);
    }
    if (is_loop || is_assigned) {
        diagnostics_error(reader->diagnostics, word, "an option needs a colon after its name");
        diagnostics_hint(reader->diagnostics, "write '%s: ...'",
                         kind_find_option(kind, word)->name);
    }
    return !is_loop && !is_assigned;
}

static void check_items(BlockReader *reader) {
    Block *block = reader->block;
    size_t written = block->items.count;
    block->items.count = 0;
    for (size_t i = 0; i < written; i++) {
        if (check_item(reader, block->items.items[i])) {
            block->items.items[block->items.count++] = block->items.items[i];
        }
    }
    if (written == 0 && block->role != BLOCK_DEFINITIONS) {
        diagnostics_error(reader->diagnostics, block->span, "this '%s' block has no items",
                          block->kind->name);
        diagnostics_hint(reader->diagnostics, "it takes %s", block->kind->items);
    }
}

static void add_lines(Buffer *out, const Spans *spans) {
    for (size_t i = 0; i < spans->count; i++) {
        Span rest = spans->items[i];
        Span line;
        while (take_line(&rest, &line)) {
            buffer_add_bytes(out, line.text, line.length);
            buffer_add_char(out, '\n');
        }
    }
}

// Indentation, line ends and the case of keys are left out, so that re-saving renames nothing.
static const char *default_name(Arena *arena, const Block *block) {
    Buffer text = {0};
    for (size_t i = 0; i < block->options.count; i++) {
        const BlockOption *option = &block->options.items[i];
        buffer_printf(&text, "%s:", option->name);
        buffer_add_bytes(&text, option->value.text, option->value.length);
        buffer_add_char(&text, '\n');
    }
    add_lines(&text, &block->definitions);
    add_lines(&text, &block->items);
    Digest digest = digest_of(buffer_text(&text), text.length);
    buffer_finish(&text);
    return arena_printf(arena, "%s-%.*s", block->kind ? block->kind->name : "figure", NAME_DIGITS,
                        digest.hex);
}

static BlockReader reader_start(Arena *arena, Diagnostics *diagnostics) {
    Block *block = ARENA_NEW(arena, Block);
    block->scale = 1;
    return (BlockReader){.arena = arena,
                         .diagnostics = diagnostics,
                         .errors_before = diagnostics->error_count,
                         .block = block};
}

static const Block *reader_finish(BlockReader *reader) {
    Block *block = reader->block;
    block_check_options(reader);
    if (block->kind) {
        check_items(reader);
    }
    block->default_name = default_name(reader->arena, block);
    block->has_errors = reader->diagnostics->error_count > reader->errors_before;
    return block;
}

const Block *block_parse(Arena *arena, Diagnostics *diagnostics, Span kind, Span body) {
    BlockReader reader = reader_start(arena, diagnostics);
    reader.block->span = kind.source ? span_trim(kind) : span_slice(body, 0, 0);
    read_lines(&reader, body);
    return reader_finish(&reader);
}

const Block *block_parse_file(Arena *arena, Diagnostics *diagnostics, const Source *source) {
    return block_parse(arena, diagnostics, (Span){0}, source_span(source));
}

const Block *block_parse_arguments(Arena *arena, Diagnostics *diagnostics,
                                   const char *const *arguments, size_t count) {
    BlockReader reader = reader_start(arena, diagnostics);
    reader.block->span = source_span(source_from_text(arena, "<argument 1>", ""));
    for (size_t i = 0; i < count; i++) {
        const char *path = arena_printf(arena, "<argument %zu>", i + 1);
        const Source *source =
            source_decode(arena, diagnostics, path, arguments[i], strlen(arguments[i]));
        if (!source) {
            continue;
        }
        Span text = span_trim(source_span(source));
        BlockOption option;
        if (i == 0) {
            reader.block->span = text;
        } else if (split_option(text, "=", &option)) {
            ARENA_PUSH(arena, &reader.written, option);
        } else {
            read_lines(&reader, text);
        }
    }
    return reader_finish(&reader);
}
