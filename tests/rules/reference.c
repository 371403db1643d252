#include "rules/reference.h"

#include <string.h>

typedef struct {
    const ReferenceSum *sum;
    size_t index;
    Sums *options;
} Site;

static int descending(const void *first, const void *second) {
    return *(const uint8_t *)second - *(const uint8_t *)first;
}

// Sorting closes up a diagram, and changes nothing that matters about heaps.
static void offer(Site site, Piece piece) {
    ReferenceSum option = *site.sum;
    qsort(piece.numbers, MOST_NUMBERS, 1, descending);
    option.pieces[site.index] = piece;
    VECTOR_PUSH(site.options, option);
}

static void offer_with(Site site, Piece piece, size_t place, int number) {
    piece.numbers[place] = (uint8_t)number;
    offer(site, piece);
}

static void take_from_one_heap(Site site, Piece piece) {
    for (size_t heap = 0; heap < MOST_NUMBERS; heap++) {
        for (int left = 0; left < piece.numbers[heap]; left++) {
            offer_with(site, piece, heap, left);
        }
    }
}

static void take_from_both_heaps(Site site, Piece piece) {
    while (piece.numbers[0] > 0 && piece.numbers[1] > 0) {
        piece.numbers[0]--;
        piece.numbers[1]--;
        offer(site, piece);
    }
}

static void take_and_break(Site site, Piece piece, Player player) {
    for (size_t heap = 0; heap < MOST_NUMBERS && piece.numbers[heap] > 0; heap++) {
        for (int taken = 0; taken < LONGEST_MOVE && taken <= piece.numbers[heap]; taken++) {
            const int digit = piece.moves[player][taken];
            const int rest = piece.numbers[heap] - taken;
            if (digit & (rest == 0 ? 1 : 2)) {
                offer_with(site, piece, heap, rest);
            }
            for (int other = 1; digit & 4 && 2 * other <= rest; other++) {
                Piece split = piece;
                split.numbers[MOST_NUMBERS - 1] = (uint8_t)other;
                offer_with(site, split, heap, rest - other);
            }
        }
    }
}

static void remove_lines(Site site, Piece piece, int how_far) {
    for (int row = 0; row < how_far && row < MOST_NUMBERS && piece.numbers[row] > 0; row++) {
        offer_with(site, piece, (size_t)row, 0);
    }
    for (int column = 0; column < how_far && column < piece.numbers[0]; column++) {
        Piece after = piece;
        for (size_t row = 0; row < MOST_NUMBERS; row++) {
            after.numbers[row] -= after.numbers[row] > column;
        }
        offer(site, after);
    }
}

static void remove_corners(Site site, Piece before, Piece after, size_t row) {
    if (before.numbers[row] == 0) {
        if (memcmp(&before, &after, sizeof(before)) != 0) {
            offer(site, after);
        }
        return;
    }
    remove_corners(site, before, after, row + 1);
    if (before.numbers[row] > before.numbers[row + 1]) {
        after.numbers[row]--;
        remove_corners(site, before, after, row + 1);
    }
}

static void bite(Site site, Piece piece) {
    for (size_t row = 0; row < MOST_NUMBERS; row++) {
        for (uint8_t column = row == 0; column < piece.numbers[row]; column++) {
            Piece after = piece;
            for (size_t below = row; below < MOST_NUMBERS; below++) {
                after.numbers[below] =
                    after.numbers[below] < column ? after.numbers[below] : column;
            }
            offer(site, after);
        }
    }
}

Sums reference_options(const ReferenceSum *sum, Player player) {
    Sums options = {0};
    for (size_t index = 0; index < sum->count; index++) {
        const Site site = {sum, index, &options};
        const Piece piece = sum->pieces[index];
        switch (piece.rule) {
        case RULE_WYTHOFF:
            take_from_both_heaps(site, piece);
            take_from_one_heap(site, piece);
            break;
        case RULE_NIM:
            take_from_one_heap(site, piece);
            break;
        case RULE_LCTR:
        case RULE_CRIM:
            remove_lines(site, piece, piece.rule == RULE_LCTR ? 1 : UINT8_MAX);
            break;
        case RULE_CORNERS:
            remove_corners(site, piece, piece, 0);
            break;
        case RULE_CHOMP:
            bite(site, piece);
            break;
        default:
            take_and_break(site, piece, player);
        }
    }
    return options;
}

Verdict reference_solve(Reference *reference, const ReferenceSum *sum) {
    const uint32_t known = key_table_find(&reference->seen, sum, sizeof(*sum));
    if (known != KEY_ABSENT) {
        return reference->verdicts.items[known];
    }
    Verdict verdict = {0};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        const Sums options = reference_options(sum, player);
        bool reached[UINT8_MAX] = {0};
        reached[0] = verdict.wins_first[player] = sum->misere && options.count == 0;
        for (size_t i = 0; i < options.count; i++) {
            const Verdict after = reference_solve(reference, &options.items[i]);
            verdict.wins_first[player] |= !after.wins_first[player_opponent(player)];
            reached[after.grundy] = true;
        }
        for (verdict.grundy = 0; reached[verdict.grundy]; verdict.grundy++) {
        }
        free(options.items);
    }
    key_table_add(&reference->seen, sum, sizeof(*sum), NULL);
    VECTOR_PUSH(&reference->verdicts, verdict);
    return verdict;
}

void reference_finish(Reference *reference) {
    key_table_finish(&reference->seen);
    free(reference->verdicts.items);
}
