// Games by their usual names, or else in braces.
#include "base/limits.h"
#include "lang/print/printer.h"
#include "theory/notation.h"

void print_number_up_star(Printer *printer, Number number, int64_t ups, int64_t star) {
    const bool has_numeral = number_sign(number) != 0 || (ups == 0 && star == 0);
    if (has_numeral) {
        (ups == 0 && star == 0 ? print_number : print_leading_number)(printer, number);
    }
    // In ASCII 1^3 would be a power, and 1*2 a product.
    if (has_numeral && (llabs(ups) > 2 || (ups == 0 && star > 1))) {
        print_sign(printer, SIGN_UNWRITTEN_PLUS);
    }
    if (llabs(ups) == 2) {
        print_sign(printer, ups > 0 ? SIGN_DOUBLE_UP : SIGN_DOUBLE_DOWN);
    } else if (ups != 0) {
        print_sign(printer, ups > 0 ? SIGN_UP : SIGN_DOWN);
    }
    if (llabs(ups) > 2) {
        print_number(printer, number_from_integer(llabs(ups)));
    }
    if (star > 0) {
        print_sign(printer, SIGN_STAR);
    }
    if (star > 1) {
        print_number(printer, number_from_integer(star));
    }
}

void print_tiny(Printer *printer, Sign sign, Rich *subscript) {
    Rich contents = *subscript;
    contents.kind = RICH_SEQUENCE;
    subscript->plain = arena_printf(printer->arena, "(%s)", rich_plain(printer->arena, &contents));
    print_sign(printer, sign);
    print_rich(printer, subscript);
}

static void print_form(Printer *printer, Game game);

static void print_named_tiny(Printer *printer, Notation notation) {
    if (notation.number.numerator != 0) {
        // The books write 1⧿₂ as they write 1↑, since a plus beside these signs looks doubled.
        print_leading_number(printer, number_from_dyadic(notation.number));
        print_sign(printer, printer->is_text ? SIGN_TIGHT_PLUS : SIGN_UNWRITTEN_PLUS);
    }
    const size_t room = printer->room;
    const PrinterTarget outer = printer_open(printer, RICH_SUBSCRIPT);
    print_form(printer, notation.argument);
    Rich *subscript = printer_close(printer, outer);
    printer->room = room;
    print_tiny(printer, notation.kind == NOTATION_TINY ? SIGN_TINY : SIGN_MINY, subscript);
}

static void print_options(Printer *printer, GameList options) {
    for (size_t index = 0; index < options.count && printer_is_going(printer); index++) {
        if (index > 0) {
            print_rich(printer, rich_form_sign(FORM_LEFT));
        }
        print_form(printer, options.items[index]);
    }
}

static void print_side(Printer *printer, Player player, const void *sides) {
    print_options(printer, ((const GameList *)sides)[player]);
}

// ±1 and ±{2|1} are clear, but ±1↑ might be ±1 plus ↑.
static bool follows_switch_bare(Engine *engine, GameList options) {
    Notation notation;
    return options.count == 1 && (game_is_number(engine, options.items[0]) ||
                                  (game_notation(engine, options.items[0], &notation) &&
                                   notation.kind == NOTATION_BRACES));
}

static void print_by_options(Printer *printer, Game game, bool is_switch) {
    Engine *engine = printer->interpreter->engine;
    GameList left = {0};
    GameList right = {0};
    printer->failed |= !game_options(engine, game, PLAYER_LEFT, &left) ||
                       !game_options(engine, game, PLAYER_RIGHT, &right);
    if (!is_switch) {
        print_braces(printer, print_side, (GameList[]){left, right});
    } else if (follows_switch_bare(engine, left)) {
        print_sign(printer, SIGN_SWITCH);
        print_options(printer, left);
    } else {
        print_sign(printer, SIGN_SWITCH);
        print_sign(printer, SIGN_OPEN_PARENTHESIS);
        print_options(printer, left);
        print_sign(printer, SIGN_CLOSE_PARENTHESIS);
    }
    free(left.items);
    free(right.items);
}

static void print_anew(Printer *printer, Game game) {
    Interpreter *interpreter = printer->interpreter;
    NumberUpStar leaf;
    Notation notation;
    if (game_as_number_up_star(interpreter->engine, game, &leaf)) {
        print_number_up_star(printer, number_from_dyadic(leaf.number), leaf.ups, leaf.star);
    } else if (!budget_descend(interpreter->budget) ||
               !game_notation(interpreter->engine, game, &notation)) {
        printer->failed = true;
    } else if (notation.kind == NOTATION_TINY || notation.kind == NOTATION_MINY) {
        print_named_tiny(printer, notation);
    } else {
        print_by_options(printer, game, notation.kind == NOTATION_SWITCH);
    }
}

static void print_again(Printer *printer, PrintedGame printed) {
    printer->overflowed |= printed.length > printer->room;
    if (printer_is_going(printer)) {
        // The buffer may move as it grows.
        const ArenaMark mark = arena_mark(printer->arena);
        buffer_add_bytes(
            printer->out,
            arena_copy(printer->arena, printer->out->data + printed.start, printed.length, 1),
            printed.length);
        arena_release(printer->arena, mark);
        printer->room -= printed.length;
    }
}

// A long game repeats a few positions many times, so its text is mostly copied.
static void print_form(Printer *printer, Game game) {
    PrintedGames *earlier = printer->out ? printer->earlier : NULL;
    const uint32_t known =
        earlier ? key_table_find(&earlier->games, &game, sizeof game) : KEY_ABSENT;
    if (earlier && known != KEY_ABSENT) {
        print_again(printer, earlier->list.items[known]);
        return;
    }
    const size_t start = earlier ? printer->out->length : 0;
    print_anew(printer, game);
    if (earlier) {
        key_table_add(&earlier->games, &game, sizeof game, NULL);
        VECTOR_PUSH(&earlier->list, (PrintedGame){start, printer->out->length - start});
    }
}

void print_game(Printer *printer, Game game) {
    if (printer->shortener && typeset_shortens(printer->shortener, game)) {
        print_rich(printer, typeset_shortened(printer->shortener, game));
        return;
    }
    // With less room than the whole limit, writing until it runs out is quicker than measuring.
    uint64_t size = 0;
    if (printer->room > MEBIBYTE) {
        printer->failed |= !game_written_size(printer->interpreter->engine, game, &size);
        printer->overflowed |= size > printer->room;
    }
    if (printer_is_going(printer)) {
        print_form(printer, game);
    }
}

const Rich *typeset_for_solver(void *context, Arena *arena, Game game) {
    Interpreter *interpreter = context;
    Printer printer = printer_for_formula(interpreter, arena);
    printer.group->kind = RICH_SEQUENCE;
    printer.shortener = interpreter->shortener;
    printer.is_text = interpreter->names_as_text;
    print_game(&printer, game);
    return printer_check(&printer) ? printer.group : NULL;
}
