"""Prints statements for `sprig eval`, all true, about seeded positions of the ruleset that is named.

The rules and the search are written here from the definitions, with no regions and no symmetry. A
position is a tuple of parts, and a board is a tuple of rows.
"""

import itertools
import random
import sys
from functools import cache

SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
OTHER = {"L": "R", "R": "L"}
chance = random.Random(sys.argv[1])


def at(board, r, c):
    return board[r][c] if 0 <= r < len(board) and 0 <= c < len(board[0]) else "#"


def put(board, changes):
    return tuple("".join(changes.get((r, c), x) for c, x in enumerate(row)) for r, row in enumerate(board))


def find(board, letters):
    return [(r, c) for r, row in enumerate(board) for c, x in enumerate(row) if x in letters]


def clobber(board, own):
    for (r, c), (i, j) in itertools.product(find(board, own), SIDES):
        if at(board, r + i, c + j) == OTHER[own]:
            yield [put(board, {(r, c): ".", (r + i, c + j): own})]


def reach(board, r, c):
    for i, j in itertools.product([-1, 0, 1], repeat=2):
        k = 1
        while (i or j) and at(board, r + k * i, c + k * j) == ".":
            yield r + k * i, c + k * j
            k += 1


def amazons(board, own):
    for start in find(board, own):
        for end in reach(board, *start):
            moved = put(board, {start: ".", end: own})
            yield from ([put(moved, {arrow: "#"})] for arrow in reach(moved, *end))


def konane(board, own):
    for (r, c), (i, j) in itertools.product(find(board, own), SIDES):
        now = board
        while at(now, r + i, c + j) == OTHER[own] and at(now, r + 2 * i, c + 2 * j) == ".":
            now = put(now, {(r, c): ".", (r + i, c + j): ".", (r + 2 * i, c + 2 * j): own})
            r, c = r + 2 * i, c + 2 * j
            yield [now]


def cram(board, own):
    for (r, c), (i, j) in itertools.product(find(board, "."), SIDES):
        if at(board, r + i, c + j) == ".":
            yield [put(board, {(r, c): "#", (r + i, c + j): "#"})]


def breathes(board, r, c, seen=()):
    near = [(r + i, c + j) for i, j in SIDES if (r + i, c + j) not in seen]
    friends = [s for s in near if at(board, *s) == board[r][c]]
    is_open = any(at(board, *s) == "." for s in near)
    return is_open or any(breathes(board, *s, (*seen, (r, c))) for s in friends)


def nogo(board, own):
    for square in find(board, "."):
        after = put(board, {square: own})
        if all(breathes(after, *stone) for stone in find(after, "LR")):
            yield [after]


def toppling(board, own):
    for _, c in find(board, own + "G"):
        yield from ([(rest,)] for rest in (board[0][:c], board[0][c + 1 :]))


def ski_jumps(board, own):
    way = 1 if own == "L" else -1
    for r, c in find(board, own + own.lower()):
        for end in itertools.count(c + way, way):
            if at(board, r, end) in ".#":
                yield [put(board, {(r, c): ".", (r, end): board[r][c]})]
            if at(board, r, end) != ".":
                break
        if board[r][c] == own and at(board, r + 1, c).upper() == OTHER[own] and at(board, r + 2, c) in ".#":
            yield [put(board, {(r, c): ".", (r + 1, c): OTHER[own].lower(), (r + 2, c): own})]


def fission(board, own):
    i, j = (1, 0) if own == "L" else (0, 1)
    for r, c in find(board, "x"):
        if at(board, r + i, c + j) == at(board, r - i, c - j) == ".":
            yield [put(board, {(r, c): ".", (r + i, c + j): "x", (r - i, c - j): "x"})]


def turtles(board, own):
    for head in find(board, "H"):
        yield [put(board, {head: "T"})]
        yield from ([put(board, {head: "T", (0, c): "TH"[board[0][c] == "T"]})] for c in range(head[1]))


def colourings(graph, own, shunned):
    colours, edges = graph
    for x, colour in enumerate(colours):
        if colour == "." and all(colours[a + b - x] != shunned for a, b in edges if x in (a, b)):
            yield [(colours[:x] + own + colours[x + 1 :], edges)]


def col(graph, own):
    return colourings(graph, own, own)


def snort(graph, own):
    return colourings(graph, own, OTHER[own])


def node_kayles(graph, own):
    return colourings(graph, "L", "L")


def cutcake(cake, own):
    r, c = cake
    if own == "L":
        return ([(r, k), (r, c - k)] for k in range(1, c))
    return ([(k, c), (r - k, c)] for k in range(1, r))


def grundys_game(heap, own):
    return ([k, heap - k] for k in range(1, heap) if 2 * k != heap)


def fibonacci_nim(state, own):
    return ([(state[0] - k, 2 * k)] for k in range(1, min(state) + 1))


def conjugate(shape):
    return tuple(sum(part > c for part in shape) for c in range(max(shape, default=0)))


def downright(shape, own):
    return ([rest] for rest in (shape[1:], conjugate(conjugate(shape)[1:])) if rest)


def sato_welter(shape, own):
    """As Welter's game: a coin slides down a strip to any empty square."""
    coins = {part + len(shape) - 1 - row for row, part in enumerate(shape)}
    for coin in coins:
        for place in set(range(coin)) - coins:
            parts = [x - i for i, x in enumerate(sorted(coins - {coin} | {place}))]
            yield [tuple(part for part in reversed(parts) if part)]


def pnim(shape, own):
    for turn in (tuple, conjugate):
        rows = turn(shape)
        for count in range(len(rows)):
            yield from ([turn(kept)] for kept in itertools.combinations(rows, count))


def some_board(rows, columns, letters):
    board = tuple("".join(chance.choices(letters, k=columns)) for _ in range(rows))
    return board, '("' + "/".join(board) + '")'


def some_graph(letters):
    colours = "".join(chance.choices(letters, k=5))
    edges = tuple(pair for pair in itertools.combinations(range(5), 2) if chance.random() < 0.35)
    items = [f"{a}-{b}" for a, b in edges] + [f"{x}:{colour}".strip(":.") for x, colour in enumerate(colours)]
    return (colours, edges), f'(graph("{" ".join(items)}"))'


def some_sizes(most):
    sizes = chance.randint(1, most), chance.randint(1, most)
    return sizes, str(sizes)


def some_heap():
    heap = chance.randint(0, 13)
    return heap, f"({heap})"


def some_partition():
    shape = tuple(sorted(chance.choices(range(1, 5), k=chance.randint(1, 4)), reverse=True))
    return shape, str(list(shape))


STARTS = {
    clobber: lambda: some_board(2, 4, "LLRR.#"),
    amazons: lambda: some_board(3, 3, "LR...###"),
    konane: lambda: some_board(3, 5, "LLRR...#"),
    cram: lambda: some_board(3, 4, "...#"),
    nogo: lambda: some_board(2, 3, ".....#"),
    toppling: lambda: some_board(1, 7, "LRG"),
    ski_jumps: lambda: some_board(3, 3, "LRlr........"),
    fission: lambda: some_board(4, 4, "xx.......#"),
    turtles: lambda: some_board(1, 5, "HT"),
    col: lambda: some_graph(".....LR"),
    snort: lambda: some_graph(".....LR"),
    node_kayles: lambda: some_graph("."),
    cutcake: lambda: some_sizes(3),
    grundys_game: some_heap,
    fibonacci_nim: lambda: some_sizes(12),
    downright: some_partition,
    sato_welter: some_partition,
    pnim: some_partition,
}
rules = next(rules for rules in STARTS if rules.__name__ == sys.argv[1])
numbers = itertools.count()


def options(parts, own):
    moves = ((i, results) for i, part in enumerate(parts) for results in rules(part, own))
    return sorted({tuple(sorted([*parts[:i], *results, *parts[i + 1 :]])) for i, results in moves})


@cache
def wins(parts, own, is_misere):
    moves = options(parts, own)
    return any(not wins(after, OTHER[own], is_misere) for after in moves) if moves else is_misere


def outcome(parts, is_misere):
    return "PRLN"[2 * wins(parts, "L", is_misere) + wins(parts, "R", is_misere)]


@cache
def define(parts):
    """Prints the game tree as definitions, and gives the name of its root."""
    left, right = (", ".join(define(after) for after in options(parts, own)) for own in "LR")
    name = f"g{next(numbers)}"
    print(f"let {name} = {{{left} | {right}}}")
    return name


for _ in range(12):
    state, text = STARTS[rules]()
    position = rules.__name__ + text
    print(f"{position} == {define((state,))}")
    print(f"-{position} == -{define((state,))}")
    print(f"outcome({position}) == {outcome((state,), False)}")
    print(f"outcome(misere({position})) == {outcome((state,), True)}")
