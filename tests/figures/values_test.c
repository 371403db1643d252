// The figures that explain values: simplify, numbers and nimsum.
#include "figures/fixture.h"

RUNNER_SUITE(values);

#define EXPECT_SAYS(kind, body, part)                                                              \
    EXPECT_CONTAINS(without_spacing(description_of(kind, body)), part)

// Formulas are spaced finely, which these tests are not about.
static const char *without_spacing(const char *text) {
    static const char *const dropped[] = {"\u2009", "\u2060", "\u200B"};
    Buffer out = {0};
    while (*text) {
        size_t length = 0;
        for (size_t i = 0; i < COUNT_OF(dropped); i++) {
            length = strncmp(text, dropped[i], 3) == 0 ? 3 : length;
        }
        if (length == 0) {
            buffer_add_char(&out, *text);
        }
        text += length ? length : 1;
    }
    return buffer_into_arena(&out, &runner->arena);
}

Test(values, simplify_gives_a_reason_for_each_step) {
    const char *form = "{^, *, -1 | 0, ^}";
    EXPECT_SAYS("simplify", form, "Right’s option 0 dominates ↑, since 0 is less.");
    EXPECT_SAYS("simplify", form, "Left’s option ↑ reverses through ∗, since ∗ ≤ G.");
    EXPECT_SAYS("simplify", form, "Left can reach from there: 0.");
    EXPECT_CONTAINS(text_of("simplify", form), "usual name");
    EXPECT_SAYS("simplify", "{0, 0 | 1}", "Left needs 0 only once.");
    EXPECT_SAYS("simplify", "{* | *}", "Right has no option from there");
    EXPECT_LACKS(text_of("simplify", "{3 | {1|-4}}"), "usual name");
}

Test(values, simplify_says_when_an_option_is_first_replaced) {
    EXPECT_SAYS("simplify", "{{-1|1}, * | 0}", "canonical form: {−1∣1} = 0.");
    EXPECT_LACKS(description_of("simplify", "{{2|0}, * | 0}"), "First");
    EXPECT_SAYS("simplify", "^ + *", "Each option is replaced by its value.");
}

Test(values, simplify_finds_the_form_behind_a_name) {
    EXPECT_SAYS("simplify", "let H = {^ | 1}\nH", "since ∗ ≤ H.");
    EXPECT_SAYS("simplify", "form({0, -1 | 1})", "Left’s option 0 dominates −1");
    EXPECT_SAYS("simplify", "for: n in 2..2\n{0..n | }", "Left’s option 2 dominates 0 and 1");
    EXPECT_SAYS("simplify", "let G = ^\n{G | 1}", "since ∗ ≤ H.");
    EXPECT_SAYS("simplify", "for: X in (^ + *,)\nX", "Each option is replaced by its value.");
}

Test(values, simplify_gives_no_game_the_letter_of_another) {
    EXPECT_SAYS("simplify", "let G = 1\nlet H = 2\nG\nH\n{^ | 1}", "since ∗ ≤ K.");
}

Test(values, numbers_tells_open_ends_from_closed) {
    const char *cases[][2] = {
        {"{1*|2}", "= 1, the simplest number that fits between the options: 1 ≤ x < 2."},
        {"{0|1*}", "= 1, the simplest number that fits between the options: 0 < x ≤ 1."},
        {"{|3}", "= 0, the simplest number that fits between the options: x < 3."},
        {"{2|}", "= 3, the simplest number that fits between the options: x > 2."},
        {"{*|*}", "= 0, the only number"},
        {"{|}", "= 0, the simplest of all numbers"},
        {"{0|*}", "greater than 0, but less than every number above 0."},
        {"1 + v", "less than 1, but greater than every number below 1."},
        {"{1|1}", "confused with 1 and no other number."},
        {"{2|-1}", "−1 ≤ x ≤ 2."},
        {"{2*|-1}", "−1 ≤ x < 2."},
        {"{2|-1*}", "−1 < x ≤ 2."},
        {"hackenbush(BR)", "0 < x < 1."},
        {"-11/32", "is born on day 6."},
        {"100", "is born on day 100."},
        {"1/3", "is not dyadic"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_SAYS("numbers", cases[i][0], cases[i][1]);
    }
}

Test(values, numbers_has_a_row_for_each_birthday) {
    const char *tree = text_of("numbers", "days: 2\n0");
    EXPECT_CONTAINS(tree, "| −2 | −1 |");
    EXPECT_LACKS(tree, "later");
    EXPECT_LACKS(text_of("numbers", "days: 2\n2"), "later");
    EXPECT_CONTAINS(text_of("numbers", "days: 2\n3"), "later");
}

enum { HEAPS = 3, LARGEST_HEAP = 5 };

static bool first_wins(int heaps[HEAPS], bool misere) {
    bool can_move = false;
    bool wins = false;
    for (int i = 0; i < HEAPS && !wins; i++) {
        const int size = heaps[i];
        for (heaps[i] = 0; heaps[i] < size && !wins; heaps[i]++) {
            can_move = true;
            wins = !first_wins(heaps, misere);
        }
        heaps[i] = size;
    }
    return can_move ? wins : misere;
}

static void check_nim(int heaps[HEAPS], bool misere) {
    const char *body =
        arena_printf(&runner->arena, misere ? "misere(nim(%d/%d/%d))" : "nim(%d/%d/%d)", heaps[0],
                     heaps[1], heaps[2]);
    const char *said = description_of("nimsum", body);
    EXPECT_CONTAINS(said, first_wins(heaps, misere) ? "first player wins" : "second player wins");
    size_t count = 0;
    for (int i = 0; i < HEAPS; i++) {
        const int size = heaps[i];
        for (heaps[i] = 0; heaps[i] < size; heaps[i]++) {
            if (!first_wins(heaps, misere)) {
                count++;
                EXPECT_CONTAINS(
                    said, arena_printf(&runner->arena, "from nim(%d) to nim(%d).", size, heaps[i]));
            }
        }
    }
    cr_expect_eq(count_of(said, "A winning move"), count, "%s", body);
}

Test(values, nimsum_lists_exactly_the_winning_moves_of_nim) {
    for (int a = 0; a <= LARGEST_HEAP; a++) {
        for (int b = 0; b <= a; b++) {
            for (int c = 0; c <= b; c++) {
                check_nim((int[]){b, a, c}, false);
                check_nim((int[]){b, a, c}, true);
            }
        }
    }
}

// The values of subtraction({1,2}) are the remainders by 3.
Test(values, nimsum_finds_a_move_that_raises_a_value) {
    const char *said = description_of("nimsum", "subtraction({1,2}, 3) + nim(2)");
    EXPECT_CONTAINS(said, "to subtraction({1, 2}, 2).");
    EXPECT_CONTAINS(said, "from nim(2) to nim(0).");
    cr_expect_eq(count_of(said, "A winning move"), 2);
    cr_expect_eq(count_of(description_of("nimsum", "kayles(3)"), "A winning move"), 1);
    EXPECT_SAYS("nimsum", "form({0,*2|0,*2}) + nim(2)", "to ∗2.");
    EXPECT_SAYS("nimsum", "{0,*2|0,*2}", "= ∗ to 0.");
    EXPECT_SAYS("nimsum", "2^61\n*5", "to nim(5).");
}

Test(values, bad_items_are_errors_at_their_place) {
    const char *cases[][3] = {
        {"nimsum", "3\nmisere(kayles(4))", ":2:1"},
        {"nimsum", "misere(kayles(4))", "solves only Nim"},
        {"nimsum", "nim(3) + ^", ":1:10"},
        {"nimsum", "{0|}", "this is neither"},
        {"nimsum", "3/4", "nim(3/5/7)"},
        {"nimsum", "-2", "cannot be negative"},
        {"simplify", "misere(nim(2))", "misère game has no value"},
        {"simplify", "{0|1}\n[2,1]", ":2:1"},
        {"simplify", "{1/3|1}", ":1:2"},
        {"numbers", "misere(nim(2))", "misère game has no value"},
        {"numbers", "days: 7\n1", "from 1 to 6"},
        {"numbers", "1\n\"a\"", ":2:1"},
        {"numbers", "1..501", "at most 500"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        EXPECT_CONTAINS(errors_of(cases[i][0], cases[i][1]), cases[i][2]);
    }
}

static const char *all_output(const char *kind, const char *rules, const char *item) {
    const Result result =
        runner_run(runner, kind, arena_printf(&runner->arena, "given: 0\n%s\n%s", rules, item));
    return arena_printf(&runner->arena, "%s%s%s", result.title, result.description,
                        runner_svg(runner, &result));
}

Test(values, blanks_do_not_depend_on_the_answers) {
    const char *kinds[] = {"simplify", "numbers", "nimsum"};
    const char *first = "ruleset game(n) = {k for k in 0..n-1}";
    const char *second = "ruleset game(n) = {k for k in 0..n-1 if k == n - 1}";
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        runner->context.edition = EDITION_STUDENT;
        cr_expect_str_eq(all_output(kinds[i], first, "game(6)"),
                         all_output(kinds[i], second, "game(6)"));
        runner->context.edition = EDITION_SOLUTIONS;
        cr_expect_str_neq(all_output(kinds[i], first, "game(6)"),
                          all_output(kinds[i], second, "game(6)"));
    }
    runner->context.edition = EDITION_STUDENT;
    const char *form = text_of("simplify", "given: 0\nlet H = {6|8}\nH");
    EXPECT_CONTAINS(form, "6");
    EXPECT_LACKS(form, "7");
    EXPECT_LACKS(text_of("simplify", "given: 0\nlet H = 3 + 4\nH"), "7");
    EXPECT_LACKS(text_of("nimsum", "given: 0\nnim(3/5)"), "6");
}

Test(values, one_item_and_fifty_fit_any_column) {
    const char *cases[][2] = {
        {"simplify", "{-25..25 | *, *2, ^, 30}"},
        {"simplify", "for: n in 1..50\n{n, * | n} \"a label that goes on for rather a long time\""},
        {"simplify", "domineering(3,3)\ndomineering(2,3)\nhackenbush(BRG) + *"},
        {"simplify", "given: 0\n{-25..25 | 30}"},
        {"numbers", "for: n in 1..50\n(n - 20)/16"},
        {"numbers", "for: n in 1..50\n{n/8 | 3}"},
        {"numbers", "days: 6\n{0 | (1/2^40)}"},
        {"numbers", "days: 1\n{(2^60) | -(2^60)}"},
        {"numbers", "given: 0\nborn(2)"},
        {"nimsum", "for: n in 1..50\nn^2"},
        {"nimsum", "2^61 \"a label that goes on for rather a long time\"\n12345"},
        {"nimsum", "kayles(70) + chomp[4,3] + subtraction({1,3,4,7,11}, 9)"},
        {"nimsum", "given: 0\nkayles(7) + subtraction({1,3,4,7,11}, 9)"},
    };
    const double widths[] = {330, 1000};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t j = 0; j < COUNT_OF(widths); j++) {
            runner->context.column_width = widths[j];
            runner_run(runner, cases[i][0], cases[i][1]);
        }
    }
}
