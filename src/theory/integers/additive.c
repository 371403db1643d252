#include "theory/integers/additive.h"

// The arguments have at most LIMIT_DIGITS digits, and nothing here is larger than their product.

// With arguments this short every product fits in a word. A claim may ask a million times, and
// then GMP's allocations would take most of its time.
enum { SMALL_BITS = 29 };

static bool is_small(const mpz_t number) {
    return mpz_sgn(number) >= 0 && mpz_cmp_ui(number, 1UL << SMALL_BITS) < 0;
}

static bool check_regime(Failure *failure, const mpz_t a, const mpz_t delta) {
    bool below_double = false;
    bool coprime = false;
    if (is_small(a) && is_small(delta)) {
        below_double = mpz_get_si(delta) < 2 * mpz_get_si(a);
        coprime = mpz_gcd_ui(NULL, a, mpz_get_ui(delta)) == 1;
    } else {
        mpz_t scratch;
        mpz_init(scratch);
        mpz_mul_2exp(scratch, a, 1);
        below_double = mpz_cmp(delta, scratch) < 0;
        mpz_gcd(scratch, a, delta);
        coprime = mpz_cmp_ui(scratch, 1) == 0;
        mpz_clear(scratch);
    }
    const char *failed = NULL;
    if (mpz_cmp(a, delta) >= 0) {
        failed = "a < delta";
    } else if (!below_double) {
        failed = "delta < 2*a";
    } else if (!coprime) {
        failed = "gcd(a, delta) == 1";
    }
    return !failed ||
           FAIL_INPUT(failure, "the closed form needs %s, and that does not hold here", failed);
}

// w(n) = n + a⌊n/a⌋ + b⌊n/δ⌋.
static void set_position(const mpz_t a, const mpz_t delta, const mpz_t index, mpz_t heap) {
    mpz_t total;
    mpz_t blocks;
    mpz_init_set(total, index);
    mpz_init(blocks);
    mpz_fdiv_q(blocks, index, a);
    mpz_addmul(total, a, blocks);
    mpz_fdiv_q(blocks, index, delta);
    mpz_addmul(total, a, blocks);
    mpz_addmul(total, delta, blocks);
    mpz_swap(heap, total);
    mpz_clears(total, blocks, NULL);
}

// Dropping the floors gives w(n) ≤ n(3δ + a)/δ, so the search starts at n = ⌊hδ/(3δ + a)⌋, where
// w(n) ≤ h. The floors lose less than a + b < 4a, so w reaches h within 2a more indices. In that
// stretch w rises by 1 at a time between the few multiples of a and δ, and each pass crosses one.
static bool is_position(const mpz_t a, const mpz_t delta, const mpz_t heap) {
    mpz_t index;
    mpz_t missing;
    mpz_t step;
    mpz_t other_step;
    mpz_inits(index, missing, step, other_step, NULL);
    mpz_set(step, a);
    mpz_addmul_ui(step, delta, 3);
    mpz_mul(index, heap, delta);
    mpz_fdiv_q(index, index, step);
    do {
        set_position(a, delta, index, missing);
        mpz_sub(missing, heap, missing);
        mpz_fdiv_r(step, index, a);
        mpz_sub(step, a, step);
        mpz_fdiv_r(other_step, index, delta);
        mpz_sub(other_step, delta, other_step);
        if (mpz_cmp(other_step, step) < 0) {
            mpz_swap(step, other_step);
        }
        mpz_add(index, index, step);
    } while (mpz_cmp(missing, step) >= 0);
    const bool found = mpz_sgn(missing) >= 0;
    mpz_clears(index, missing, step, other_step, NULL);
    return found;
}

// The same two functions in words.
static int64_t small_position(int64_t a, int64_t delta, int64_t index) {
    return index + a * (index / a) + (a + delta) * (index / delta);
}

static bool is_small_position(int64_t a, int64_t delta, int64_t heap) {
    int64_t index = heap * delta / (3 * delta + a);
    int64_t missing = 0;
    int64_t step = 0;
    do {
        missing = heap - small_position(a, delta, index);
        step = a - index % a < delta - index % delta ? a - index % a : delta - index % delta;
        index += step;
    } while (missing >= step);
    return missing >= 0;
}

static int64_t small_grundy(int64_t a, int64_t delta, int64_t heap) {
    if (is_small_position(a, delta, heap)) {
        return 0;
    }
    if (heap >= a && is_small_position(a, delta, heap - a)) {
        return 1;
    }
    return is_small_position(a, delta, heap + a + delta) ? 2 : 3;
}

bool additive_position(Failure *failure, const mpz_t a, const mpz_t delta, const mpz_t index,
                       mpz_t heap) {
    if (!check_regime(failure, a, delta)) {
        return false;
    }
    if (mpz_sgn(index) < 0) {
        return FAIL_INPUT(failure, "the P-positions are counted from 0, so n cannot be negative");
    }
    if (is_small(delta) && is_small(index)) {
        mpz_set_si(heap, small_position(mpz_get_si(a), mpz_get_si(delta), mpz_get_si(index)));
    } else {
        set_position(a, delta, index, heap);
    }
    return true;
}

// The heaps of value 0, 1 and 2 are W₀, W₀ + a and W₀ − b, and the rest have value 3.
bool additive_grundy(Failure *failure, const mpz_t a, const mpz_t delta, const mpz_t heap,
                     int64_t *grundy) {
    if (!check_regime(failure, a, delta)) {
        return false;
    }
    if (mpz_sgn(heap) < 0) {
        return FAIL_INPUT(failure, "a heap cannot be negative");
    }
    if (is_small(delta) && is_small(heap)) {
        *grundy = small_grundy(mpz_get_si(a), mpz_get_si(delta), mpz_get_si(heap));
        return true;
    }
    mpz_t below;
    mpz_t above;
    mpz_inits(below, above, NULL);
    mpz_sub(below, heap, a);
    mpz_add(above, heap, a);
    mpz_add(above, above, delta);
    if (is_position(a, delta, heap)) {
        *grundy = 0;
    } else if (mpz_sgn(below) >= 0 && is_position(a, delta, below)) {
        *grundy = 1;
    } else {
        *grundy = is_position(a, delta, above) ? 2 : 3;
    }
    mpz_clears(below, above, NULL);
    return true;
}
