// The printer itself, and everything that it prints but games.
#include "lang/print/printer.h"

#include "base/limits.h"
#include "rules/shapes/grid.h"
#include "rules/shapes/simple_graph.h"
#include "rules/spelling.h"

#include <assert.h>
#include <string.h>

#define SYMBOL(unicode, ascii, tex)                                                                \
    { .kind = RICH_SYMBOL, .text = (unicode), .plain = (ascii), .latex = (tex) }

static const Rich signs[SIGN_COUNT] = {
    [SIGN_PLUS] = SYMBOL(" + ", " + ", " + "),
    [SIGN_MINUS] = SYMBOL(" − ", " - ", " - "),
    [SIGN_PLUS_MINUS] = SYMBOL(" ± ", " +- ", " \\pm "),
    [SIGN_TIMES] = SYMBOL(THIN_SPACE "·" THIN_SPACE, " * ", " \\cdot "),
    [SIGN_EQUAL] = SYMBOL(" = ", " == ", " = "),
    [SIGN_DEFINE] = SYMBOL(" = ", " = ", " = "),
    [SIGN_UNEQUAL] = SYMBOL(" ≠ ", " != ", " \\ne "),
    [SIGN_LESS] = SYMBOL(" < ", " < ", " < "),
    [SIGN_AT_MOST] = SYMBOL(" ≤ ", " <= ", " \\le "),
    [SIGN_GREATER] = SYMBOL(" > ", " > ", " > "),
    [SIGN_AT_LEAST] = SYMBOL(" ≥ ", " >= ", " \\ge "),
    [SIGN_CONFUSED] = SYMBOL(" ‖ ", " || ", " \\parallel "),
    [SIGN_COMMA] = SYMBOL(", ", ", ", ", "),
    [SIGN_TIGHT_COMMA] = SYMBOL(",", ",", ","),
    [SIGN_SLASH] = SYMBOL("/", "/", "/"),
    [SIGN_TIGHT_PLUS] = SYMBOL(" + ", "+", " + "),
    [SIGN_UNWRITTEN_PLUS] = SYMBOL("", "+", ""),
    [SIGN_NEGATIVE] = SYMBOL("−", "-", "-"),
    [SIGN_SWITCH] = SYMBOL("±", "+-", "\\pm"),
    [SIGN_UP] = SYMBOL("↑", "^", "{\\uparrow}"),
    [SIGN_DOWN] = SYMBOL("↓", "v", "{\\downarrow}"),
    [SIGN_DOUBLE_UP] = SYMBOL("⇑", "^^", "{\\Uparrow}"),
    [SIGN_DOUBLE_DOWN] = SYMBOL("⇓", "vv", "{\\Downarrow}"),
    [SIGN_STAR] = SYMBOL("∗", "*", "{\\ast}"),
    [SIGN_TINY] = SYMBOL("⧾", "tiny", "\\boldsymbol{+}"),
    [SIGN_MINY] = SYMBOL("⧿", "miny", "\\boldsymbol{-}"),
    [SIGN_OPEN_PARENTHESIS] = SYMBOL("(", "(", "("),
    [SIGN_CLOSE_PARENTHESIS] = SYMBOL(")", ")", ")"),
    [SIGN_OPEN_BRACKET] = SYMBOL("[", "[", "["),
    [SIGN_CLOSE_BRACKET] = SYMBOL("]", "]", "]"),
    [SIGN_OPEN_BRACE] = SYMBOL("{", "{", "\\{"),
    [SIGN_CLOSE_BRACE] = SYMBOL("}", "}", "\\}"),
};

const Rich *sign_rich(Sign sign) {
    return &signs[sign];
}

Printer printer_for_formula(Interpreter *interpreter, Arena *arena) {
    return (Printer){.interpreter = interpreter,
                     .arena = arena,
                     .group = rich_group(arena, RICH_MATH),
                     .room = LIMIT_PRINTED_BYTES};
}

bool printer_check(const Printer *printer) {
    return printer->overflowed ? FAIL_LIMIT(printer->interpreter->failure,
                                            "this would print as more than %d MiB of text",
                                            LIMIT_PRINTED_BYTES / MEBIBYTE)
                               : !printer->failed;
}

// A terminal's characters are all one width, so a thin space there would be a wide one.
static void write_unicode(const Rich *rich, Buffer *out) {
    const size_t thin = strlen(THIN_SPACE);
    size_t kept = out->length;
    rich_write_unicode(rich, out);
    for (size_t index = kept; index < out->length; index++) {
        if (strncmp(out->data + index, THIN_SPACE, thin) == 0) {
            index += thin - 1;
        } else {
            out->data[kept++] = out->data[index];
        }
    }
    buffer_truncate(out, kept);
}

void print_rich(Printer *printer, const Rich *rich) {
    static void (*const writers[])(const Rich *, Buffer *) = {[FORMAT_PLAIN] = rich_write_plain,
                                                              [FORMAT_UNICODE] = write_unicode,
                                                              [FORMAT_LATEX] = rich_write_latex};
    printer->failed |= rich == NULL;
    if (!rich || !printer_is_going(printer)) {
        return;
    }
    size_t length = 0;
    if (printer->out) {
        const size_t before = printer->out->length;
        writers[printer->format](rich, printer->out);
        length = printer->out->length - before;
    } else {
        rich_append(printer->arena, printer->group, rich);
        length = rich_length(rich);
    }
    printer->overflowed = length > printer->room;
    printer->room -= printer->overflowed ? printer->room : length;
}

void print_sign(Printer *printer, Sign sign) {
    print_rich(printer, &signs[sign]);
}

PrinterTarget printer_open(Printer *printer, RichKind kind) {
    const PrinterTarget outer = {printer->out, printer->group};
    printer->out = NULL;
    printer->group = rich_group(printer->arena, kind);
    return outer;
}

Rich *printer_close(Printer *printer, PrinterTarget outer) {
    Rich *inner = printer->group;
    printer->out = outer.out;
    printer->group = outer.group;
    return inner;
}

// Sends what is printed next into a new child of the group, and gives the group. Text has no nodes.
static Rich *begin_node(Printer *printer, RichKind kind) {
    Rich *outer = printer->group;
    if (!printer->out) {
        printer->group = rich_group(printer->arena, kind);
        rich_append(printer->arena, outer, printer->group);
    }
    return outer;
}

void print_braces(Printer *printer, void (*print_side)(Printer *, Player, const void *),
                  const void *context) {
    Rich *outer = begin_node(printer, RICH_FORM);
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        print_rich(printer, rich_form_sign(player == PLAYER_LEFT ? FORM_OPEN : FORM_BAR));
        Rich *form = begin_node(printer, RICH_SEQUENCE);
        print_side(printer, player, context);
        printer->group = form;
    }
    print_rich(printer, rich_form_sign(FORM_CLOSE));
    printer->group = outer;
}

// Text is written as it is made, so what made it can go.
static void print_and_release(Printer *printer, const Rich *rich, ArenaMark mark) {
    print_rich(printer, rich);
    if (printer->out) {
        arena_release(printer->arena, mark);
    }
}

static const Rich *numeral(Arena *arena, const char *digits) {
    return rich_symbol(arena, digits, digits, digits);
}

static void print_numeral(Printer *printer, Number number, bool is_followed) {
    Arena *arena = printer->arena;
    const ArenaMark mark = arena_mark(arena);
    if (number_sign(number) < 0) {
        print_sign(printer, SIGN_NEGATIVE);
        number = number_negate(arena, number);
    }
    printer->overflowed |= number_least_digits(number) > printer->room;
    if (!printer_is_going(printer)) {
        return;
    }
    Buffer digits = {0};
    number_write(number, &digits);
    const char *text = buffer_text(&digits);
    const char *slash = strchr(text, '/');
    const Rich *rich =
        slash ? rich_fraction(arena,
                              numeral(arena, arena_substring(arena, text, (size_t)(slash - text))),
                              numeral(arena, slash + 1), is_followed)
              : numeral(arena, text);
    print_and_release(printer, rich, mark);
    buffer_finish(&digits);
}

void print_number(Printer *printer, Number number) {
    print_numeral(printer, number, false);
}

void print_leading_number(Printer *printer, Number number) {
    print_numeral(printer, number, !printer->is_text);
}

void print_partition(Printer *printer, Partition partition) {
    if (printer->notation == PARTITION_EXPONENTS) {
        const ArenaMark mark = arena_mark(printer->arena);
        print_and_release(printer, partition_name(printer->arena, partition), mark);
        return;
    }
    const bool is_sum = printer->notation == PARTITION_SUM && partition.rows > 0;
    if (!is_sum) {
        print_sign(printer, SIGN_OPEN_BRACKET);
    }
    for (size_t row = 0; row < partition.rows && printer_is_going(printer); row++) {
        if (row > 0) {
            print_sign(printer, is_sum ? SIGN_PLUS : SIGN_TIGHT_COMMA);
        }
        print_number(printer, number_from_integer(partition.parts[row]));
    }
    if (!is_sum) {
        print_sign(printer, SIGN_CLOSE_BRACKET);
    }
}

// A lower bound, which lets a long list be refused before any of it is written.
static size_t least_length(Values items) {
    size_t length = 2 * items.count;
    for (size_t index = 0; index < items.count; index++) {
        const Value item = items.items[index];
        length += item.kind == VALUE_NUMBER ? number_least_digits(item.number) : 1;
    }
    return length;
}

static void print_items(Printer *printer, Value collection) {
    const bool is_set = collection.kind == VALUE_SET;
    const Values items = collection.list;
    printer->overflowed |= least_length(items) > LIMIT_PRINTED_BYTES;
    print_sign(printer, is_set ? SIGN_OPEN_BRACE : SIGN_OPEN_PARENTHESIS);
    for (size_t index = 0; index < items.count && printer_is_going(printer); index++) {
        if (index > 0) {
            print_sign(printer, SIGN_COMMA);
        }
        // Bare in braces, || would read back as a game.
        print_value(printer, is_set ? value_as_text(items.items[index]) : items.items[index]);
    }
    if (!is_set && items.count == 1) {
        print_sign(printer, SIGN_TIGHT_COMMA);
    }
    print_sign(printer, is_set ? SIGN_CLOSE_BRACE : SIGN_CLOSE_PARENTHESIS);
}

const Rich *typeset_function_name(Arena *arena, const char *name) {
    Buffer latex = {0};
    buffer_add(&latex, "\\mathrm{");
    for (const char *at = name; *at; at++) {
        buffer_add(&latex, *at == '_' ? "\\" : "");
        buffer_add_char(&latex, *at);
    }
    buffer_add_char(&latex, '}');
    const Rich *rich = rich_symbol(arena, name, name, buffer_text(&latex));
    buffer_finish(&latex);
    return rich;
}

static const Rich *quoted(Arena *arena, const char *text) {
    return rich_with_plain(arena, rich_printf(arena, "“%s”", text),
                           arena_printf(arena, "\"%s\"", text));
}

static const Rich *name_position(Printer *printer, Position position) {
    Interpreter *interpreter = printer->interpreter;
    assert(interpreter);
    const Typesetter *outer = interpreter->shortener;
    interpreter->shortener = printer->shortener;
    interpreter->names_as_text = printer->is_text;
    const Rich *name = position_name(interpreter->solver, printer->arena, position);
    interpreter->shortener = outer;
    interpreter->names_as_text = false;
    return name;
}

static const Rich *name_move(Arena *arena, Values items) {
    const Rich **states = ARENA_ARRAY(arena, const Rich *, items.count);
    for (size_t i = 1; i < items.count; i++) {
        states[i - 1] = typeset_state(arena, items.items[i]);
    }
    const char *words = items.items[0].text;
    const Rich *left = items.count == 2 && *words
                           ? states[0]
                           : spell_call(arena, rich_text(arena, "split"), states, items.count - 1);
    return *words ? spell_call(arena, rich_text(arena, "move"),
                               (const Rich *[]){left, quoted(arena, words)}, 2)
                  : left;
}

// For the kinds that are one piece of rich text.
static const Rich *name_value(Printer *printer, Value value) {
    static const char *const words[] = {[WORD_LEFT] = "left",
                                        [WORD_RIGHT] = "right",
                                        [WORD_BEST] = "best",
                                        [WORD_HOTTEST] = "hottest",
                                        [WORD_SENTESTRAT] = "sentestrat"};
    Arena *arena = printer->arena;
    switch (value.kind) {
    case VALUE_POSITION:
        return name_position(printer, *value.position);
    case VALUE_RULESET:
        return family_name(arena, value.family);
    case VALUE_BOARD:
        return grid_name(arena, rich_text(arena, "board"), value.shape, true);
    case VALUE_GRAPH:
        return simple_graph_name(arena, value.shape);
    case VALUE_MOVE:
        return name_move(arena, value.list);
    case VALUE_OUTCOME:
        return typeset_outcome(arena, value.outcome);
    case VALUE_TRUTH:
        return printer->shortener ? (value.truth ? words_say(printer->shortener->words, "true")
                                                 : words_say(printer->shortener->words, "false"))
                                  : typeset_function_name(arena, value.truth ? "true" : "false");
    case VALUE_TEXT:
        return value.shown ? rich_copy(arena, value.shown->name) : quoted(arena, value.text);
    case VALUE_RELATION:
        return typeset_relation(arena, value.relation);
    default:
        return typeset_function_name(arena, words[value.word]);
    }
}

void print_value(Printer *printer, Value value) {
    printer->failed |= printer->interpreter && !budget_descend(printer->interpreter->budget);
    if (!printer_is_going(printer)) {
        return;
    }
    if (value.kind == VALUE_NUMBER) {
        print_number(printer, value.number);
    } else if (value.kind == VALUE_GAME) {
        print_game(printer, value.game);
    } else if (value.kind == VALUE_PARTITION) {
        print_partition(printer, value.partition);
    } else if (value_is_collection(value)) {
        print_items(printer, value);
    } else {
        const ArenaMark mark = arena_mark(printer->arena);
        print_and_release(printer, name_value(printer, value), mark);
    }
}

const Rich *typeset_state(Arena *arena, Value state) {
    Printer printer = {.arena = arena, .group = rich_group(arena, RICH_SEQUENCE), .room = SIZE_MAX};
    print_value(&printer, state);
    return printer.group;
}
