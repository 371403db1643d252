// The one way of writing things down, whether into text or into a tree for typesetting.
// Private to this layer. A function named print_… writes to a Printer, one named printer_… sets
// one up or asks about it, and one named typeset_… gives rich text.
#pragma once

#include "lang/eval/runtime.h"
#include "lang/print/typeset.h"
#include "lang/print/value_text.h"

#define THIN_SPACE "\u2009"

typedef enum {
    SIGN_PLUS,
    SIGN_MINUS,
    SIGN_PLUS_MINUS,
    SIGN_TIMES,
    SIGN_EQUAL,
    SIGN_DEFINE,
    SIGN_UNEQUAL,
    SIGN_LESS,
    SIGN_AT_MOST,
    SIGN_GREATER,
    SIGN_AT_LEAST,
    SIGN_CONFUSED,
    SIGN_COMMA,
    SIGN_TIGHT_COMMA,
    SIGN_SLASH,
    SIGN_TIGHT_PLUS,
    SIGN_UNWRITTEN_PLUS, // only ASCII needs it, as in 1+*2
    SIGN_NEGATIVE,
    SIGN_SWITCH,
    SIGN_UP,
    SIGN_DOWN,
    SIGN_DOUBLE_UP,
    SIGN_DOUBLE_DOWN,
    SIGN_STAR,
    SIGN_TINY,
    SIGN_MINY,
    SIGN_OPEN_PARENTHESIS, // each closing bracket follows its opening one
    SIGN_CLOSE_PARENTHESIS,
    SIGN_OPEN_BRACKET,
    SIGN_CLOSE_BRACKET,
    SIGN_OPEN_BRACE,
    SIGN_CLOSE_BRACE,
    SIGN_COUNT,
} Sign;

const Rich *sign_rich(Sign sign);

typedef struct {
    size_t start;
    size_t length;
} PrintedGame;

// Where in the output each game has been written.
typedef struct {
    KeyTable games;
    VECTOR(PrintedGame) list;
} PrintedGames;

// It writes to `out` if that is set, and otherwise appends to `group`.
typedef struct {
    Interpreter *interpreter; // not needed for numbers, partitions and lists of them
    Arena *arena;
    Buffer *out;
    TextFormat format;
    bool is_text;          // it ends up in `sprig eval` or an error, even if through a node
    PrintedGames *earlier; // may be NULL
    Rich *group;
    PartitionNotation notation;
    const Typesetter *shortener; // if set, it stands in for games that are too long
    size_t room;                 // bytes or characters that may still be written
    bool overflowed;
    bool failed; // the interpreter's Failure says why
} Printer;

// One that builds a formula, with the usual limit on size.
Printer printer_for_formula(Interpreter *interpreter, Arena *arena);
static inline bool printer_is_going(const Printer *printer) {
    return !printer->overflowed && !printer->failed;
}
// False, with a Failure recorded, if it overflowed or failed.
bool printer_check(const Printer *printer);

void print_rich(Printer *printer, const Rich *rich);
void print_sign(Printer *printer, Sign sign);
void print_number(Printer *printer, Number number);
// For a number that an arrow, a star or a tiny follows with no space between.
void print_leading_number(Printer *printer, Number number);
// The numeral is left out if it is 0 and something follows it.
void print_number_up_star(Printer *printer, Number number, int64_t ups, int64_t star);
void print_game(Printer *printer, Game game);
void print_partition(Printer *printer, Partition partition);
void print_value(Printer *printer, Value value);

// Sends what is printed next into a new node, until the second call is given the first's result.
typedef struct {
    Buffer *out;
    Rich *group;
} PrinterTarget;
PrinterTarget printer_open(Printer *printer, RichKind kind);
Rich *printer_close(Printer *printer, PrinterTarget outer);
// Prints a RICH_FORM, calling `print_side` for Left's options and then for Right's.
void print_braces(Printer *printer, void (*print_side)(Printer *, Player, const void *),
                  const void *context);
// Tiny or miny, with the subscript that printer_close gave.
void print_tiny(Printer *printer, Sign sign, Rich *subscript);

// The stand-in for a game that is too long to read; NULL on failure.
const Rich *typeset_shortened(const Typesetter *typesetter, Game game);

// A ValuePrinter for the solver, whose context is the interpreter.
const Rich *typeset_for_solver(void *context, Arena *arena, Game game);
// A state of an author's ruleset.
const Rich *typeset_state(Arena *arena, Value state);
// Upright, as the name of a function is set.
const Rich *typeset_function_name(Arena *arena, const char *name);
// What name(…) shows, in the scratch arena. NULL after reporting an error.
const Rich *typeset_as_posed(Interpreter *interpreter, const Expression *expression);
