// The canonical options of x + n↑ + ∗m, which are never stored:
//   ∗m = {0, ∗, …, ∗(m-1) | the same}    ↑∗ = {0, ∗ | 0}    n↑∗m = {0 | (n-1)↑∗(m xor 1)}
// with x added to each, unless the leaf is x itself.
#include "theory/engine.h"

// The distance from a number to its options: 1/2^n for m/2^n.
static Fixed number_step(Fixed number) {
    const Fixed fraction = number & (FIXED_ONE - 1);
    return fraction ? fraction & -fraction : FIXED_ONE;
}

size_t leaf_option_count(Leaf leaf, Player player) {
    if (leaf.ups != 0) {
        return leaf.ups == player_sign(player) && leaf.star == 1 ? 2 : 1;
    }
    if (leaf.star != 0) {
        return (size_t)leaf.star;
    }
    return number_step(leaf.number) < FIXED_ONE || leaf.number * player_sign(player) > 0 ? 1 : 0;
}

Leaf leaf_option(Leaf leaf, Player player, size_t index) {
    const int sign = player_sign(player);
    if (leaf.ups == 0 && leaf.star == 0) {
        return (Leaf){.number = leaf.number - sign * number_step(leaf.number)};
    }
    if (leaf.ups * sign >= 0) {
        return (Leaf){.number = leaf.number, .star = (int64_t)index};
    }
    return (Leaf){leaf.number, leaf.ups + sign, leaf.star ^ 1};
}
