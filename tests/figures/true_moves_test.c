// What a figure shows as a move is a legal move, and one shown as best or winning wins whenever any
// does. The games are played here from their rules, and a figure is read through its description.
#include "figures/fixture.h"
#include "lang/print/typeset.h"
#include "support/plain_games.h"

RUNNER_SUITE(true_moves);

enum { TRIALS = 48, MOST_PIECES = 12, LONGEST_WORD = 4 };

#define AUTHORS_RULESET                                                                            \
    "ruleset lean(n) = left {n - k for k in 1..2 if k <= n} right {floor(n/2) for k in 1..min(n, " \
    "1)}\n"

// The first two are impartial, and only the last cannot be played as misère.
typedef enum { NIM, KAYLES, STALK, TOADS, LEAN, VALUE } Sort;

typedef struct {
    Sort sort;
    uint32_t number; // a heap, or a plain game
    char word[2 * LONGEST_WORD];
} Piece;

typedef struct {
    Piece pieces[MOST_PIECES];
    uint32_t count;
    uint32_t player; // to move
} Board;

typedef struct {
    Piece from;
    Piece left[2];
    size_t left_count;
    Board after;
} PlainMove;

typedef VECTOR(PlainMove) PlainMoves;

typedef struct {
    EngineFixture *plain;
    Arena *arena;
    Board start;
    bool is_misere;
    bool is_impartial;
    const char *text;
    KeyTable solved;
    VECTOR(bool) wins;
} Trial;

static void add_move(Trial *trial, PlainMoves *moves, Piece left, const Piece *split_off) {
    PlainMove move = {.left = {left, split_off ? *split_off : left},
                      .left_count = split_off ? 2 : 1};
    ARENA_PUSH(trial->arena, moves, move);
}

static void add_word_moves(Trial *trial, Piece piece, Player player, PlainMoves *moves) {
    const int length = (int)strlen(piece.word);
    const int way = player == PLAYER_LEFT ? 1 : -1;
    for (int i = 0; i < length; i++) {
        Piece left = piece;
        if (piece.sort == STALK && piece.word[i] != "RB"[player]) {
            memset(left.word + i, 0, (size_t)(length - i));
            add_move(trial, moves, left, NULL);
        }
        const int next = i + way;
        const bool jumps = next >= 0 && next < length && piece.word[next] == "FT"[player];
        const int to = jumps ? next + way : next;
        if (piece.word[i] == "TF"[player] && to >= 0 && to < length && piece.word[to] == '.') {
            left.word[to] = left.word[i];
            left.word[i] = '.';
            add_move(trial, moves, left, NULL);
        }
    }
}

static void add_piece_moves(Trial *trial, Piece piece, Player player, PlainMoves *moves) {
    const uint32_t heap = piece.sort == VALUE ? 0 : piece.number;
    for (uint32_t taken = 1; taken <= heap; taken++) {
        const uint32_t rest = heap - taken;
        const bool leans = player == PLAYER_LEFT ? taken <= 2 : rest == heap / 2;
        if (piece.sort == NIM || (piece.sort == LEAN ? leans : taken <= 2)) {
            add_move(trial, moves, (Piece){piece.sort, rest, ""}, NULL);
        }
        for (uint32_t side = 1; piece.sort == KAYLES && taken <= 2 && 2 * side <= rest; side++) {
            add_move(trial, moves, (Piece){KAYLES, rest - side, ""}, &(Piece){KAYLES, side, ""});
        }
    }
    add_word_moves(trial, piece, player, moves);
    if (piece.sort == VALUE) {
        const PlainOptions options = plain_options(trial->plain, piece.number, player);
        for (size_t i = 0; i < options.count; i++) {
            add_move(trial, moves, (Piece){VALUE, options.items[i], ""}, NULL);
        }
    }
}

static PlainMoves moves_of(Trial *trial, Board board) {
    PlainMoves moves = {0};
    for (size_t i = 0; i < board.count; i++) {
        const size_t first = moves.count;
        add_piece_moves(trial, board.pieces[i], (Player)board.player, &moves);
        for (size_t j = first; j < moves.count; j++) {
            PlainMove *move = &moves.items[j];
            move->from = board.pieces[i];
            move->after = board;
            move->after.player = !board.player;
            move->after.pieces[i] = move->left[0];
            if (move->left_count == 2) {
                move->after.pieces[move->after.count++] = move->left[1];
            }
        }
    }
    return moves;
}

static bool mover_wins(Trial *trial, Board board) {
    const uint32_t known = key_table_find(&trial->solved, &board, sizeof board);
    if (known < trial->wins.count) {
        return trial->wins.items[known];
    }
    const PlainMoves moves = moves_of(trial, board);
    bool wins = moves.count == 0 && trial->is_misere;
    for (size_t i = 0; i < moves.count && !wins; i++) {
        wins = !mover_wins(trial, moves.items[i].after);
    }
    key_table_add(&trial->solved, &board, sizeof board, NULL);
    ARENA_PUSH(trial->arena, &trial->wins, wins);
    return wins;
}

static const char *piece_text(Trial *trial, Piece piece) {
    static const char *const names[] = {"nim", "kayles", "hackenbush", "toads", "lean"};
    if (piece.sort == STALK || piece.sort == TOADS) {
        return arena_printf(trial->arena, "%s(\"%s\")", names[piece.sort], piece.word);
    }
    if (piece.sort != VALUE) {
        return arena_printf(trial->arena, "%s(%u)", names[piece.sort], piece.number);
    }
    const char *text = "{";
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const PlainOptions options = plain_options(trial->plain, piece.number, player);
        for (size_t i = 0; i < options.count; i++) {
            text = arena_printf(trial->arena, "%s%s%s", text, i > 0 ? "," : "",
                                piece_text(trial, (Piece){VALUE, options.items[i], ""}));
        }
        text = arena_printf(trial->arena, "%s%c", text, "|}"[player]);
    }
    return text;
}

// How sprig spells the value of an expression.
static const char *spelled(Trial *trial, const char *text) {
    Interpreter *interpreter = runner->context.interpreter;
    const Span span = source_span(source_from_text(trial->arena, "name", text));
    const Typesetter typesetter = {.interpreter = interpreter, .words = {trial->arena, NULL}};
    Value value;
    cr_assert(text_evaluate(interpreter, runner->context.scope, span, &value), "%s", text);
    return rich_unicode(trial->arena, typeset_value(&typesetter, value, span));
}

static const char *move_text(Trial *trial, const PlainMove *move) {
    const char *left = piece_text(trial, move->left[0]);
    if (move->left_count == 2) {
        left = arena_printf(trial->arena, "%s + %s", left, piece_text(trial, move->left[1]));
    }
    return arena_printf(trial->arena, "from %s to %s",
                        spelled(trial, piece_text(trial, move->from)), spelled(trial, left));
}

static Piece random_piece(EngineFixture *plain, Sort sort) {
    Piece piece = {.sort = sort};
    if (sort == VALUE) {
        const Flavour flavour = (Flavour)random_between(&plain->random, FLAVOUR_ANY, FLAVOUR_HOT);
        piece.number = plain_canonical(plain, plain_random(plain, flavour, 2));
    } else if (sort == STALK || sort == TOADS) {
        for (int i = 0; i < LONGEST_WORD - (sort == STALK); i++) {
            piece.word[i] = (sort == STALK ? "BRG" : "TF.")[random_between(&plain->random, 0, 2)];
        }
    } else {
        piece.number = (uint32_t)random_between(&plain->random, 1, 4);
    }
    return piece;
}

// The trials go round: plain values, impartial, mixed, and misère.
static Trial trial_new(EngineFixture *plain, int number) {
    static const Sort sorts[][2] = {{VALUE, VALUE}, {NIM, KAYLES}, {NIM, VALUE}, {NIM, LEAN}};
    Trial trial = {.plain = plain,
                   .arena = &runner->arena,
                   .is_misere = number % 4 == 3,
                   .is_impartial = true};
    trial.start.count = number % 4 == 0 ? 3 : 2;
    const char *parts = "";
    for (size_t i = 0; i < trial.start.count; i++) {
        const Sort *range = sorts[number % 4];
        const Piece piece =
            random_piece(plain, (Sort)random_between(&plain->random, range[0], range[1]));
        trial.start.pieces[i] = piece;
        trial.is_impartial &= piece.sort <= KAYLES || strcmp(piece.word, "GGG") == 0;
        parts = arena_printf(trial.arena, "%s%s%s", parts,
                             i == 0            ? ""
                             : trial.is_misere ? " + "
                                               : ", ",
                             piece_text(&trial, piece));
    }
    // A list that is computed gives each value its own name.
    trial.text =
        arena_printf(trial.arena, "%s%s)", trial.is_misere ? "misere(" : "(g for g in (", parts);
    trial.text = arena_printf(trial.arena, "%s%s", trial.text, trial.is_misere ? "" : ")");
    return trial;
}

// False if the description was cut short, so that the trial could not be checked.
typedef bool (*Check)(Trial *trial);

static void run_trials(uint64_t seed, Check check) {
    EngineFixture *plain = engine_fixture_new(seed);
    runner_run(runner, "let", AUTHORS_RULESET);
    int checked = 0;
    for (int number = 0; number < TRIALS; number++) {
        Trial trial = trial_new(plain, number);
        checked += check(&trial);
        key_table_finish(&trial.solved);
    }
    cr_expect_geq(checked, TRIALS * 3 / 4);
    engine_fixture_free(plain);
}

static const char *describe(Trial *trial, const char *kind, const char *options) {
    const char *text =
        description_of(kind, arena_printf(trial->arena, "%s\n%s\n", options, trial->text));
    return strstr(text, " …") ? NULL : text;
}

// Follows the moves described, and gives the board at their end. `perfect` has a bit for each
// player who must win if they can.
static Board follow_moves(Trial *trial, const char *text, const char *const *players,
                          unsigned perfect) {
    Board board = trial->start;
    for (const char *at = strstr(text, " moves from "); at; at = strstr(at + 1, " moves from ")) {
        const PlainMoves moves = moves_of(trial, board);
        const PlainMove *made = NULL;
        for (size_t i = 0; i < moves.count; i++) {
            const char *sentence = arena_printf(trial->arena, "%s moves %s.", players[board.player],
                                                move_text(trial, &moves.items[i]));
            if (strncmp(at - strlen(players[board.player]), sentence, strlen(sentence)) == 0) {
                made = &moves.items[i];
            }
        }
        cr_assert(made, "not a legal move:%s\nin %s", at, text);
        if (perfect & 1U << board.player && mover_wins(trial, board)) {
            cr_assert_not(mover_wins(trial, made->after), "a losing move:%s\nin %s", at, text);
        }
        board = made->after;
    }
    return board;
}

static Player winner_of(Trial *trial, Board board) {
    return (Player)(mover_wins(trial, board) ? board.player : !board.player);
}

static const char *const PLAYERS[] = {"Left", "Right"};

static void check_whole_game(Trial *trial, const char *text, const char *const *players) {
    const Board end = follow_moves(trial, text, players, 3);
    cr_expect_eq(moves_of(trial, end).count, 0, "%s", text);
    const Player winner = winner_of(trial, trial->start);
    EXPECT_CONTAINS(text, arena_printf(trial->arena, "%s %s.", players[winner],
                                       trial->is_misere ? "has no move, and so wins" : "wins"));
    EXPECT_LACKS(text, "throws away");
}

static bool check_line(Trial *trial) {
    trial->start.player = (uint32_t)random_between(&trial->plain->random, 0, 1);
    const char *text =
        describe(trial, "line", trial->start.player ? "first: right" : "first: left");
    if (text) {
        check_whole_game(trial, text, PLAYERS);
    }
    return text != NULL;
}

Test(true_moves, line_plays_perfectly_to_the_end) {
    run_trials(121, check_line);
}

static const char *board_text(Trial *trial, Board board) {
    const char *text = piece_text(trial, board.pieces[0]);
    for (size_t i = 1; i < board.count; i++) {
        text = arena_printf(trial->arena, "%s + %s", text, piece_text(trial, board.pieces[i]));
    }
    return text;
}

static bool check_step(Trial *trial) {
    const PlainMoves moves = moves_of(trial, trial->start);
    const char *start = arena_printf(trial->arena, "finish: no\nfirst: left\n%s\n", trial->text);
    if (moves.count == 0) {
        EXPECT_CONTAINS(errors_of("line", arena_printf(trial->arena, "%s0\n", start)),
                        "4:1: error: the game is over");
        return true;
    }
    const Board after =
        moves.items[random_between(&trial->plain->random, 0, (int64_t)moves.count - 1)].after;
    const char *step = arena_printf(trial->arena, "%s%s", start, board_text(trial, after));
    const char *text = description_of("line", step);
    const bool throws = mover_wins(trial, trial->start) && mover_wins(trial, after);
    cr_expect_eq(count_of(text, "throws away"), throws, "%s", step);
    const bool says_right_wins =
        strstr(text, "Right is to move, and can") || strstr(text, "Right has no move, and so wins");
    cr_expect_eq(says_right_wins, mover_wins(trial, after), "%s", step);
    EXPECT_CONTAINS(errors_of("line", arena_printf(trial->arena, "%s + nim(9)\n", step)),
                    "4:1: error");
    return true;
}

Test(true_moves, line_takes_any_legal_step_and_marks_those_that_throw_a_win_away) {
    run_trials(122, check_step);
}

static bool check_play(Trial *trial) {
    static const char *const rules[] = {"best", "hottest", "sentestrat"};
    for (size_t i = 0; i < COUNT_OF(rules) && !trial->is_misere; i++) {
        const char *text =
            describe(trial, "play", arena_printf(trial->arena, "rules: %s", rules[i]));
        if (!text) {
            return false;
        }
        if (trial->is_impartial) {
            check_whole_game(trial, text, (const char *const[]){"Player A", "Player B"});
            break;
        }
        const Board end = follow_moves(trial, text, PLAYERS, i == 0 ? 3 : 1U << PLAYER_RIGHT);
        EXPECT_CONTAINS(text,
                        arena_printf(trial->arena, ": %s wins.", PLAYERS[winner_of(trial, end)]));
        if (i == 0 || trial->start.count == 3) {
            const char *score = arena_printf(trial->arena, "score(%s, %s)", trial->text, rules[i]);
            EXPECT_CONTAINS(
                text, arena_printf(trial->arena, "the score is %s and", spelled(trial, score)));
        }
    }
    return true;
}

Test(true_moves, play_makes_legal_moves_and_names_the_winner) {
    run_trials(123, check_play);
}

// `options` shows one move for each position reached, and `moves` shows them all.
static bool check_list(Trial *trial, const char *kind, bool lists_all) {
    trial->start.player = (uint32_t)random_between(&trial->plain->random, 0, 1);
    const char *text =
        describe(trial, kind, trial->start.player ? "player: right" : "player: left");
    if (!text) {
        return false;
    }
    const PlainMoves moves = moves_of(trial, trial->start);
    KeyTable sentences = {0};
    size_t confirmed = 0;
    for (size_t i = 0; i < moves.count; i++) {
        const char *sentence =
            arena_printf(trial->arena, "The move %s %s.", move_text(trial, &moves.items[i]),
                         mover_wins(trial, moves.items[i].after) ? "loses" : "wins");
        bool is_new = false;
        key_table_add(&sentences, sentence, strlen(sentence), &is_new);
        confirmed += is_new ? count_of(text, sentence) : 0;
        cr_expect(!lists_all || strstr(text, sentence), "%s\nis not in %s", sentence, text);
    }
    key_table_finish(&sentences);
    cr_expect_eq(confirmed, count_of(text, "The move from"), "%s", text);
    cr_expect(lists_all ? confirmed == moves.count : (confirmed > 0) == (moves.count > 0), "%s",
              text);
    const char *list = strstr(text, "The move from");
    cr_expect(!list || (strstr(list, " wins.") != NULL) == mover_wins(trial, trial->start), "%s",
              text);
    return true;
}

static bool check_moves(Trial *trial) {
    return check_list(trial, "moves", true);
}

static bool check_options(Trial *trial) {
    return check_list(trial, "options", false);
}

Test(true_moves, moves_lists_each_legal_move_with_its_verdict) {
    run_trials(124, check_moves);
}

Test(true_moves, options_lists_legal_moves_with_their_verdicts) {
    run_trials(125, check_options);
}
